/* A backend is a name and a table of kernels; an architecture is a probe and a list of them. */
#ifndef HOTLOOP_INTERNAL_BACKEND_H
#define HOTLOOP_INTERNAL_BACKEND_H

#include "constants.h"
#include "thresholds.h"

#include <hotloop/model.h>
#include <hotloop/scan.h>

/* The polynomials that have kernels of their own, then the two bit orders for all the others. */
enum family { FAMILY_CRC32C, FAMILY_CRC32, FAMILY_REFLECTED, FAMILY_UNREFLECTED, FAMILY_COUNT };

typedef uint64_t update_kernel(uint64_t state, const uint8_t *data, size_t size,
                               const struct constants *constants);

/* Returns state * K(distance), with the constants' forward or backward powers. */
typedef uint64_t shift_kernel(uint64_t state, uint64_t distance, const struct far_powers *powers,
                              const struct constants *constants);

/* For FUSED_MIN to SPAN_MAX bytes. */
typedef uint32_t copy_kernel(uint32_t state, const uint8_t *data, size_t size, uint8_t *copy);

typedef size_t trim_kernel(const void *data, size_t size, uint8_t pad);
typedef size_t masked_kernel(const void *words, size_t count, uint32_t mask, uint32_t want);
typedef size_t set_kernel(const void *data, size_t size, const hotloop_byteset *set);

struct backend {
    const char *name;
    /* These have the public signatures, so that an entry point is a load and a jump. */
    uint32_t (*crc32c)(uint32_t crc, const void *data, size_t size);
    uint32_t (*crc32c_raw)(uint32_t state, const void *data, size_t size);
    uint32_t (*crc32)(uint32_t crc, const void *data, size_t size);
    uint64_t (*crc64)(uint64_t crc, const void *data, size_t size,
                      const struct constants *constants);
    trim_kernel *trimmed_size;
    masked_kernel *find_masked32;
    set_kernel *find_in_set;

    update_kernel *update[FAMILY_COUNT];
    shift_kernel *shift;
    uint32_t (*crc32c_pieces)(uint32_t state, const hotloop_piece *pieces, size_t count);
    copy_kernel *crc32c_copy; /* NULL where there is no fused loop to do the copying */
};

#define DECLARE_SCANS(isa)                                                                         \
    INTERNAL trim_kernel hotloop_##isa##_trimmed_size;                                             \
    INTERNAL masked_kernel hotloop_##isa##_find_masked32;                                          \
    INTERNAL set_kernel hotloop_##isa##_find_in_set

#define SCAN_KERNELS(isa)                                                                          \
    .trimmed_size = hotloop_##isa##_trimmed_size, .find_masked32 = hotloop_##isa##_find_masked32,  \
    .find_in_set = hotloop_##isa##_find_in_set

/* The portable kernels, which any backend may reuse. */
INTERNAL const struct backend hotloop_backend_slice4;
INTERNAL uint32_t hotloop_slice4_pg_legacy(uint32_t crc, const void *data, size_t size);
INTERNAL shift_kernel hotloop_bitwise_shift;
DECLARE_SCANS(word);

struct candidate {
    const struct backend *backend;
    uint32_t needs; /* the architecture's feature bits */
};

/* Each architecture defines these two. The list is best first, and ends with a NULL backend.
 * Where a name appears twice, the first row that the CPU can run stands for it. */
INTERNAL const struct candidate hotloop_candidates[];
INTERNAL uint32_t hotloop_probe(void);

/* The backend at this rank among those that a CPU with these features can run, or NULL. */
INTERNAL const struct backend *hotloop_choose(uint32_t features, size_t rank);

#endif
