/* Defines the groups of kernels that backend.h declares, from the parameters that the including
 * file has set:
 *
 *   DEFINE_CRC32C_BY_INSTRUCTION(id, batch, copy, ladder)
 *   DEFINE_CRC32_BY_INSTRUCTION(id, batch, ladder)
 *   DEFINE_CRC32C_KERNELS(id), DEFINE_CRC32_KERNELS(id)   the same without an instruction
 *   DEFINE_MODEL_KERNELS(id)                              every other CRC
 *   DEFINE_CRC_KERNELS(id)                                the last three
 *
 * `batch` is a shape of shapes.h, and `copy` a fused one or `turns`.
 */
#include "kernels/alone.h"

#ifndef HOTLOOP_KERNELS_CRC_KERNELS_H
#define HOTLOOP_KERNELS_CRC_KERNELS_H

#include "kernels/batch.h"
#include "kernels/copy_kernels.h"
#include "kernels/router.h"
#include "kernels/shift.h"

/* The three kernels that a router is inlined into. The models reach it through those, which costs
 * them a call and saves a copy of it. */
#define DEFINE_32_BIT(function, router, family, xorout)                                            \
    uint32_t function(uint32_t crc, const void *data, size_t size) {                               \
        return (uint32_t)router(family, crc ^ (xorout), data, size, constants_of(family), xorout); \
    }
#define DEFINE_REFLECTED(function, router)                                                         \
    uint64_t function(uint64_t crc, const void *data, size_t size,                                 \
                      const struct constants *constants) {                                         \
        return router(FAMILY_REFLECTED, ~crc, data, size, constants, UINT64_MAX);                  \
    }
#define DEFINE_UNREFLECTED(function, router)                                                       \
    uint64_t function(uint64_t state, const uint8_t *data, size_t size,                            \
                      const struct constants *constants) {                                         \
        return router(FAMILY_UNREFLECTED, state, data, size, constants, 0);                        \
    }

#define DEFINE_BLOCKS(function, result)                                                            \
    ALIGNS_STACK size_t function(BLOCKS_PARAMETERS) {                                              \
        return result;                                                                             \
    }

/* A file's tunings share the next function, and each passes its own `raw`. Hiding that stops GCC
 * from making a copy for each. Without an instruction there is one caller, and the call to `raw` is
 * direct. */
#if HAS_INSTRUCTION
#define TAKES_A_KERNEL OUT_OF_LINE
#define HIDE_KERNEL(raw) HIDE_VALUE(raw)
#else
#define TAKES_A_KERNEL INLINE
#define HIDE_KERNEL(raw) ((void)0)
#endif

/* Only on the shortest pieces does a call to `raw` cost enough to pay for a copy of its code. */
TAKES_A_KERNEL uint32_t crc32c_pieces(uint32_t state, const hotloop_piece *pieces, size_t count,
                                      crc32_kernel *raw) {
    HIDE_KERNEL(raw);
    for (; count > 0; count--, pieces++) {
        const uint8_t *data = pieces->data;
        const size_t size = pieces->size;
        if (UNLIKELY(size > CHAIN_MAX)) {
            state = raw(state, data, size);
        } else if (!HAS_INSTRUCTION) {
            state = (uint32_t)route(FAMILY_CRC32C, state, data, size, &hotloop_constants_crc32c, 0);
        } else {
            state = (uint32_t)(LIKELY(size <= SHORT_CHAIN_MAX)
                                   ? short_chain(state, data, size, FAMILY_CRC32C)
                                   : chain(state, data, size, FAMILY_CRC32C));
        }
    }
    return state;
}

#define DEFINE_CRC32C(id, router, uses_tables, blocks, shape)                                      \
    KERNEL DEFINE_32_BIT(hotloop_##id##_crc32c, router, FAMILY_CRC32C, UINT32_MAX)                 \
    KERNEL DEFINE_32_BIT(hotloop_##id##_crc32c_raw, router, FAMILY_CRC32C, 0)                      \
    DEFINE_BLOCKS(hotloop_##id##_blocks_crc32c, blocks(BLOCKS_ARGUMENTS))                          \
    ALIGNS_STACK uint32_t hotloop_##id##_crc32c_pieces(                                            \
        uint32_t state, const hotloop_piece *pieces, size_t count) {                               \
        return (uses_tables) ? hotloop_slice4_crc32c_pieces(state, pieces, count)                  \
                             : crc32c_pieces(state, pieces, count, hotloop_##id##_crc32c_raw);     \
    }                                                                                              \
    ALIGNS_STACK uint64_t hotloop_##id##_update_crc32c(                                            \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        (void)constants;                                                                           \
        return hotloop_##id##_crc32c_raw((uint32_t)state, data, size);                             \
    }                                                                                              \
    DEFINE_COPY(hotloop_##id##_copy_crc32c, FAMILY_CRC32C, hotloop_##id##_update_crc32c,           \
                !HAS_INSTRUCTION || shape##_NEEDS != 0, shape)

#define DEFINE_CRC32(id, router, blocks)                                                           \
    KERNEL DEFINE_32_BIT(hotloop_##id##_crc32, router, FAMILY_CRC32, UINT32_MAX)                   \
    DEFINE_BLOCKS(hotloop_##id##_blocks_crc32, blocks(BLOCKS_ARGUMENTS))                           \
    ALIGNS_STACK uint64_t hotloop_##id##_update_crc32(                                             \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        (void)constants;                                                                           \
        return ~hotloop_##id##_crc32(~(uint32_t)state, data, size);                                \
    }                                                                                              \
    DEFINE_COPY(hotloop_##id##_copy_crc32, FAMILY_CRC32, hotloop_##id##_update_crc32,              \
                !has_instruction(FAMILY_CRC32), turns)

#define DEFINE_CRC32C_BY_INSTRUCTION(id, batch, copy, ladder)                                      \
    _Static_assert(HAS_INSTRUCTION, "this backend has no instruction");                            \
    _Static_assert(HAS_MULTIPLIER || batch##_WEIGHS + copy##_NEEDS == 0,                           \
                   "those shapes need a multiplier");                                              \
    LIMIT(ANY_SIZE, copy##_MOST, #copy "'s stride is too long");                                   \
    DEFINE_INSTRUCTION_LADDER(id##_crc32c, ladder)                                                 \
    DEFINE_CRC32C(id, by_##id##_crc32c, !STARTS_WITH_CHAIN(ladder), crc32c_blocks_##batch, copy)

#define DEFINE_CRC32_BY_INSTRUCTION(id, batch, ladder)                                             \
    _Static_assert(HAS_INSTRUCTION && INSTRUCTION_KNOWS_CRC32, "no instruction knows CRC-32");     \
    DEFINE_INSTRUCTION_LADDER(id##_crc32, ladder)                                                  \
    DEFINE_CRC32(id, by_##id##_crc32, crc32_blocks_##batch)

/* A group that would only run on tables is left to slice4, so that there is one copy of it. */
#define NEEDS_OWN_METHOD(has_instruction)                                                          \
    _Static_assert(!(has_instruction), "this CRC should use the instruction");                     \
    _Static_assert(HAS_MULTIPLIER || IS_SET(ONLY_TABLES),                                          \
                   "the row must take this group from slice4");

#define DEFINE_CRC32C_KERNELS(id)                                                                  \
    NEEDS_OWN_METHOD(HAS_INSTRUCTION)                                                              \
    DEFINE_CRC32C(id, route, false, reflected_blocks, turns)

#define DEFINE_CRC32_KERNELS(id)                                                                   \
    NEEDS_OWN_METHOD(HAS_INSTRUCTION &&INSTRUCTION_KNOWS_CRC32)                                    \
    DEFINE_CRC32(id, route, reflected_blocks)

#define DEFINE_MODEL_KERNELS(id)                                                                   \
    NEEDS_OWN_METHOD(false)                                                                        \
    KERNEL DEFINE_REFLECTED(hotloop_##id##_crc64, route)                                           \
    KERNEL DEFINE_UNREFLECTED(hotloop_##id##_update_unreflected, route)                            \
    DEFINE_BLOCKS(hotloop_##id##_blocks_reflected, reflected_blocks(BLOCKS_ARGUMENTS))             \
    DEFINE_BLOCKS(hotloop_##id##_blocks_unreflected,                                               \
                  weigh_in_groups(FAMILY_UNREFLECTED, BLOCKS_ARGUMENTS))                           \
    ALIGNS_STACK uint64_t hotloop_##id##_update_reflected(                                         \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        return ~hotloop_##id##_crc64(~state, data, size, constants);                               \
    }                                                                                              \
    DEFINE_COPY(hotloop_##id##_copy_reflected, FAMILY_REFLECTED, hotloop_##id##_update_reflected,  \
                true, turns)                                                                       \
    DEFINE_COPY(hotloop_##id##_copy_unreflected, FAMILY_UNREFLECTED,                               \
                hotloop_##id##_update_unreflected, true, turns)                                    \
    ALIGNS_STACK uint64_t hotloop_##id##_shift(uint64_t state, uint64_t distance,                  \
                                               const struct far_powers *powers,                    \
                                               const struct constants *constants) {                \
        return shift(state, distance, powers, constants);                                          \
    }

#define DEFINE_CRC_KERNELS(id)                                                                     \
    DEFINE_CRC32C_KERNELS(id)                                                                      \
    DEFINE_CRC32_KERNELS(id)                                                                       \
    DEFINE_MODEL_KERNELS(id)

#endif
