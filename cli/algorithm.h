/* What -a names: a model, or PostgreSQL's legacy CRC, which no model describes. */
#ifndef CLI_ALGORITHM_H
#define CLI_ALGORITHM_H

#include "params.h"

struct algorithm {
    hotloop_model *model; /* NULL for the legacy CRC */
    uint32_t width;
    char label[PARAMS_TEXT_MAX]; /* in tag lines; the same however the model was named */
};

#define LABEL_CRC32C "CRC-32C"
#define LABEL_CRC32 "CRC-32"
#define LABEL_CKSUM "CRC-32/CKSUM"

/* From a name or from parameters. On failure it says why. */
bool algorithm_open(struct algorithm *algorithm, const char *text, char cause[CAUSE_MAX]);

/* The same, but failure is a usage error. */
struct algorithm algorithm_or_exit(const char *text);

void algorithm_close(struct algorithm *algorithm);

bool algorithm_is(const struct algorithm *algorithm, const char *label);
uint64_t algorithm_empty(const struct algorithm *algorithm);
uint64_t algorithm_update(const struct algorithm *algorithm, uint64_t crc, const void *data,
                          size_t size);

#endif
