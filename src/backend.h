/* What an architecture gives the resolver: a probe, and a list of backends that name their kernels.
 *
 * The list is the macro EACH_BACKEND(ROW, x), with one of these for each row:
 *
 *     ROW(x, name, built, crc32c, crc32, models, scans, needs, tuning)
 *
 *   name    what hotloop_backend() returns
 *   built   whether this build has the row's code
 *   crc32c, crc32, models, scans
 *           for each group of kernels, the id under which some file has defined it. So a row may
 *           take a group from another.
 *   needs   the probe's bits for the instructions that it uses. As a number, that ranks it.
 *   tuning  what tells it from other rows of its name
 *
 * x86 and Arm64 make a row of each line of their tunings.h.
 */
#ifndef HOTLOOP_INTERNAL_BACKEND_H
#define HOTLOOP_INTERNAL_BACKEND_H

#include "constants/constants.h"

#include <hotloop/model.h>
#include <hotloop/scan.h>

/* The polynomials that have kernels of their own, then the two bit orders for all the others.
 * PostgreSQL's legacy CRC is no model's family: only tables can compute it. */
enum family {
    FAMILY_CRC32C,
    FAMILY_CRC32,
    FAMILY_REFLECTED,
    FAMILY_UNREFLECTED,
    FAMILY_PG_LEGACY,
};

/* These have the public signatures, so that an entry point only has to jump. */
typedef uint32_t crc32_kernel(uint32_t crc, const void *data, size_t size);
typedef uint64_t crc64_kernel(uint64_t crc, const void *data, size_t size,
                              const struct constants *constants);
typedef size_t trim_kernel(const void *data, size_t size, uint8_t pad);
typedef size_t masked_kernel(const void *words, size_t count, uint32_t mask, uint32_t want);
typedef size_t set_kernel(const void *data, size_t size, const hotloop_byteset *set);
typedef size_t masks_kernel(const void *data, size_t size, const void *bytes, size_t count,
                            uint64_t *masks);

/* These go from state to state, for the models. */
typedef uint64_t update_kernel(uint64_t state, const uint8_t *data, size_t size,
                               const struct constants *constants);
typedef uint32_t pieces_kernel(uint32_t state, const hotloop_piece *pieces, size_t count);

/* It returns the state ^ xorout, so that its caller can jump to it. */
#define COPY_PARAMETERS                                                                            \
    uint64_t state, const uint8_t *data, size_t size, const struct constants *constants,           \
        uint8_t *copy, uint64_t xorout
typedef uint64_t copy_kernel(COPY_PARAMETERS);

/* The fewest blocks that a kernel takes together. */
enum { GROUP = 4 };

/* What the blocks of a batch share. A block's result is (its state >> shift) ^ xorout. */
struct batch {
    const struct constants *constants;
    uint64_t state, xorout;
    unsigned shift; /* 0 if reflected */
};

/* For blocks of up to GROUPED_MAX bytes. It returns how many it took, from the first on. */
typedef size_t blocks_kernel(const struct batch *batch, const uint8_t *data, size_t size,
                             size_t stride, size_t count, uint64_t *results);

/* Returns state * K(distance), with the constants' forward or backward powers. */
typedef uint64_t shift_kernel(uint64_t state, uint64_t distance, const struct far_powers *powers,
                              const struct constants *constants);

#define DECLARE_CRC32C_KERNELS(id)                                                                 \
    INTERNAL crc32_kernel hotloop_##id##_crc32c, hotloop_##id##_crc32c_raw;                        \
    INTERNAL update_kernel hotloop_##id##_update_crc32c;                                           \
    INTERNAL blocks_kernel hotloop_##id##_blocks_crc32c;                                           \
    INTERNAL pieces_kernel hotloop_##id##_crc32c_pieces;                                           \
    INTERNAL copy_kernel hotloop_##id##_copy_crc32c;

#define DECLARE_CRC32_KERNELS(id)                                                                  \
    INTERNAL crc32_kernel hotloop_##id##_crc32;                                                    \
    INTERNAL update_kernel hotloop_##id##_update_crc32;                                            \
    INTERNAL copy_kernel hotloop_##id##_copy_crc32;                                                \
    INTERNAL blocks_kernel hotloop_##id##_blocks_crc32;

/* For every other CRC, and for arithmetic on all of them. */
#define DECLARE_MODEL_KERNELS(id)                                                                  \
    INTERNAL crc64_kernel hotloop_##id##_crc64;                                                    \
    INTERNAL update_kernel hotloop_##id##_update_reflected, hotloop_##id##_update_unreflected;     \
    INTERNAL blocks_kernel hotloop_##id##_blocks_reflected, hotloop_##id##_blocks_unreflected;     \
    INTERNAL copy_kernel hotloop_##id##_copy_reflected, hotloop_##id##_copy_unreflected;           \
    INTERNAL shift_kernel hotloop_##id##_shift;

#define DECLARE_SCAN_KERNELS(id)                                                                   \
    INTERNAL trim_kernel hotloop_##id##_trimmed_size;                                              \
    INTERNAL masked_kernel hotloop_##id##_find_masked32;                                           \
    INTERNAL set_kernel hotloop_##id##_find_in_set;                                                \
    INTERNAL masks_kernel hotloop_##id##_byte_masks;

/* EACH_BACKEND(DECLARE_KERNELS, ) declares all that a list names. */
#define DECLARE_KERNELS(x, name, built, crc32c, crc32, models, scans, ...)                         \
    DECLARE_CRC32C_KERNELS(crc32c)                                                                 \
    DECLARE_CRC32_KERNELS(crc32) DECLARE_MODEL_KERNELS(models) DECLARE_SCAN_KERNELS(scans)

/* Every list ends with the portable backend, and any backend may call its kernels. */
#define PORTABLE_BACKEND(ROW, x) ROW(x, "slice4", true, slice4, slice4, slice4, word, 0, portable)
PORTABLE_BACKEND(DECLARE_KERNELS, )
INTERNAL crc32_kernel hotloop_slice4_pg_legacy;

/* From EACH_TUNING(TUNING, x) and the macros SET_<set>(ROW, x, tuning). */
#define ROWS_OF_TUNINGS(ROW, x)                                                                    \
    EACH_TUNING(ROW_OF_TUNING, (ROW, x))                                                           \
    PORTABLE_BACKEND(ROW, x)
#define ROW_OF_TUNING(row_and_x, name, set, ...) ROW_OF_SET(SET_##set, UNPACK row_and_x, name)
#define ROW_OF_SET(set, ...) set(__VA_ARGS__)

/* A tuning's long kernels take at least TUNED_MIN bytes. long_kernels.c has them for each row. */
#define DECLARE_LONG_KERNELS(x, name, ...)                                                         \
    INTERNAL crc32_kernel hotloop_##name##_long_crc32;                                             \
    INTERNAL crc64_kernel hotloop_##name##_long_crc64;                                             \
    INTERNAL update_kernel hotloop_##name##_long_update_unreflected;

/* For each row, the size up to which each ladder only folds, and so needs no long kernel. */
struct long_from {
    uint32_t crc32, models[NETWORK_PERIODIC + 1];
};
INTERNAL const struct long_from hotloop_long_from[];
INTERNAL crc32_kernel *const hotloop_long_crc32[];
INTERNAL crc64_kernel *const hotloop_long_crc64[];
INTERNAL update_kernel *const hotloop_long_update_unreflected[];

/* For firmware: the state after the data, for the 32-bit CRC that has these tables. */
INTERNAL uint32_t hotloop_slice4_by_word_tables(uint32_t state, const uint8_t *data, size_t size,
                                                const struct tables32 *word_tables);

/* The probe's low bits are this CPU's instructions, as the architecture's backends.h defines them.
 * Where there is a table of CPUs, its CPU_ID follows. Bit 31 is the resolver's. */
enum { INSTRUCTION_BITS = 7, CPU_ID_MAX = (1 << 24) - 1 };
#define CPU_ID(vendor, number) ((uint32_t)(vendor) << 16 | (number))
INTERNAL uint32_t hotloop_probe(void);

/* Where cpu_features is of use, the bits for instructions have two sources, which must agree. */
INTERNAL uint32_t hotloop_own_instructions(void);
INTERNAL uint32_t hotloop_cpu_features_instructions(void);

INLINE uint32_t probe_instructions(void) {
#ifdef HOTLOOP_USES_CPU_FEATURES
    return hotloop_cpu_features_instructions();
#else
    return hotloop_own_instructions();
#endif
}

#endif
