/* What -a names: a model, or PostgreSQL's legacy CRC, which no model describes. */
#ifndef CLI_ALGORITHM_H
#define CLI_ALGORITHM_H

#include "base/map.h"
#include "crc/params.h"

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
#define USUAL_LABELS LABEL_CRC32C "," LABEL_CRC32 "," LABEL_NVME ",CRC-64/XZ"

/* Owns every algorithm that has been named, so that equal ones have one address. It starts as {0}.
 */
struct registry {
    struct map by_name, by_label;
};

/* From a name or from parameters. On failure it returns NULL and says why, unless `cause` is NULL.
 */
const struct algorithm *algorithm_named(struct registry *registry, const char *text,
                                        char cause[CAUSE_MAX]);

/* For a name that can't be wrong. */
const struct algorithm *algorithm_known(struct registry *registry, const char *name);

void registry_free(struct registry *registry);

bool algorithms_have(const struct algorithms *set, const struct algorithm *algorithm);

/* Adds it, unless it is there or the set is full. */
void algorithms_add(struct algorithms *set, const struct algorithm *algorithm);

/* From names with commas between them, or from one model's parameters. */
bool algorithms_add_named(struct algorithms *set, struct registry *registry, const char *text,
                          char cause[CAUSE_MAX]);
bool algorithm_is(const struct algorithm *algorithm, const char *label);
uint64_t algorithm_empty(const struct algorithm *algorithm);
uint64_t algorithm_update(const struct algorithm *algorithm, uint64_t crc, const void *data,
                          size_t size);

#endif
