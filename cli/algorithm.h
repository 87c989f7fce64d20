/* What -a names: a model, or PostgreSQL's legacy CRC, which no model describes. */
#ifndef CLI_ALGORITHM_H
#define CLI_ALGORITHM_H

#include "params.h"

struct algorithm {
    hotloop_model *model; /* NULL for the legacy CRC */
    uint32_t width;
    char label[PARAMS_TEXT_MAX]; /* in tag lines; the same however the model was named */
};

/* -a takes up to CHOSEN_MAX, and a line of a list may add three. */
enum { CHOSEN_MAX = 8, ALGORITHMS_MAX = CHOSEN_MAX + 3 };

/* A set, in order of preference. It doesn't own its members. */
struct algorithms {
    size_t count;
    const struct algorithm *at[ALGORITHMS_MAX];
};

#define LABEL_CRC32C "CRC-32C"
#define LABEL_CRC32 "CRC-32"
#define LABEL_CKSUM "CRC-32/CKSUM"
#define LABEL_NVME "CRC-64/NVME"
#define LABEL_XZ "CRC-64/XZ"

/* From a name or from parameters. On failure it says why. */
bool algorithm_open(struct algorithm *algorithm, const char *text, char cause[CAUSE_MAX]);

/* The same, but failure is a usage error. */
struct algorithm algorithm_or_exit(const char *text);

/* The same, but it lasts as long as the program, and equal algorithms have one address. */
const struct algorithm *algorithm_kept(const char *text);

/* Adds it, unless it is there or the set is full. */
void algorithms_add(struct algorithms *set, const struct algorithm *algorithm);

/* Adds kept algorithms, from names with commas between them or from one model's parameters. */
void algorithms_add_named(struct algorithms *set, const char *text);

void algorithm_close(struct algorithm *algorithm);

bool algorithm_is(const struct algorithm *algorithm, const char *label);
uint64_t algorithm_empty(const struct algorithm *algorithm);
uint64_t algorithm_update(const struct algorithm *algorithm, uint64_t crc, const void *data,
                          size_t size);

#endif
