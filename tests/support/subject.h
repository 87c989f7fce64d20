/* A CRC function under test, with the reference that it has to match. */
#ifndef TESTS_SUBJECT_H
#define TESTS_SUBJECT_H

#include "reference.h"
#include "support.h"

struct subject {
    const char *name;
    hotloop_params params; /* poly 0 stands for the legacy CRC, which has no parameters */
    uint64_t (*function)(uint64_t crc, const void *data, size_t size);
    uint64_t (*combine)(uint64_t a, uint64_t b, uint64_t size_b);
    hotloop_model *model; /* in place of the function */
};

/* Every function of <hotloop/crc.h>. The first COMBINABLE have a combine. */
enum { CRC32C, CRC32, CRC64_NVME, CRC64_XZ, COMBINABLE, PG_LEGACY = COMBINABLE, BUILT_IN = 7 };
extern const struct subject built_in[BUILT_IN];

/* The caller destroys the model. */
struct subject subject_from(const char *name, const hotloop_params *params);
struct subject subject_named(const char *name);
struct subject random_subject(void);

uint64_t ones(const struct subject *subject);
uint64_t computed(const struct subject *subject, uint64_t crc, const void *data, size_t size);
uint64_t expected(const struct subject *subject, uint64_t crc, const void *data, size_t size);

/* Checks, on every backend, the first `size` bytes of data for each of the ascending sizes. */
void check_prefixes(const struct subject *subject, uint64_t crc, const uint8_t *data,
                    const size_t *sizes, size_t count);

/* The same for every size from `least` to `most`. */
void check_range(const struct subject *subject, uint64_t crc, const uint8_t *data, size_t least,
                 size_t most);

#endif
