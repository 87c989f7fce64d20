/* Defines the groups of kernels that backend.h declares, from the parameters that the including
 * file has set. DEFINE_CRC_KERNELS(id) is all three. */
#include "kernels/alone.h"

#ifndef HOTLOOP_KERNELS_CRC_KERNELS_H
#define HOTLOOP_KERNELS_CRC_KERNELS_H

#include "kernels/batch.h"
#include "kernels/copy.h"
#include "kernels/router.h"
#include "kernels/shift.h"

#define KERNEL_OF(id, name) PASTE(PASTE(hotloop_, id), _##name)

INLINE uint32_t route32(enum family family, uint32_t state, const void *data, size_t size,
                        uint32_t xorout) {
    return (uint32_t)route(family, state ^ xorout, data, size, constants_of(family), xorout);
}

/* Only on the shortest pieces does a call to `raw` cost enough to pay for a copy of its code. */
INLINE uint32_t crc32c_pieces(crc32_kernel *raw, uint32_t state, const hotloop_piece *pieces,
                              size_t count) {
    for (; count > 0; count--, pieces++) {
        state = LIKELY(pieces->size <= CHAIN_MAX)
                    ? route32(FAMILY_CRC32C, state, pieces->data, pieces->size, 0)
                    : raw(state, pieces->data, pieces->size);
    }
    return state;
}

/* A fused loop copies as it goes. `raw` takes whatever is too short for it. */
INLINE uint32_t crc32c_copy(crc32_kernel *raw, uint32_t state, const uint8_t *data, size_t size,
                            uint8_t *copy) {
#ifdef COPIES_OF
    (void)raw;
    return KERNEL_OF(COPIES_OF, crc32c_copy)(state, data, size, copy);
#else
    if (FUSES && size >= FUSED_STRIDE) {
        return fused_copy(state, data, size, copy);
    }
    for (size_t part; size > 0; data += part, copy += part, size -= part) {
        part = copy_a_turn(copy, data, size);
        state = raw(state, data, part);
    }
    return state;
#endif
}

/* Without an instruction, the 32-bit CRCs share this with every other reflected CRC. */
OUT_OF_LINE size_t reflected_blocks(const struct batch *batch, const uint8_t *data, size_t size,
                                    size_t stride, size_t count, uint64_t *crcs) {
    return take_blocks(FAMILY_REFLECTED, batch, data, size, stride, count, crcs);
}

#ifdef BATCHES_OF
#define TAKE_BLOCKS(name, family, ...) KERNEL_OF(BATCHES_OF, blocks_##name)(__VA_ARGS__)
#else
#define TAKE_BLOCKS(name, family, ...)                                                             \
    (is_reflected(family) && !has_instruction(family) ? reflected_blocks(__VA_ARGS__)              \
                                                      : take_blocks(family, __VA_ARGS__))
#endif

/* A group that would only run on tables is left to slice4, so that there is one copy of it. */
#define NEEDS_OWN_METHOD(has_instruction)                                                          \
    _Static_assert(HAS_MULTIPLIER || (has_instruction) || IS_SET(ONLY_TABLES),                     \
                   "the row must take this group from slice4");

/* The router is inlined into the kernels that entry points jump to. The models reach it through
 * those, which costs them a call and saves three copies of it. */
#define DEFINE_CRC32C(id)                                                                          \
    KERNEL uint32_t hotloop_##id##_crc32c(uint32_t crc, const void *data, size_t size) {           \
        return route32(FAMILY_CRC32C, crc, data, size, UINT32_MAX);                                \
    }

#define DEFINE_CRC32C_RAW(id)                                                                      \
    KERNEL uint32_t hotloop_##id##_crc32c_raw(uint32_t state, const void *data, size_t size) {     \
        return route32(FAMILY_CRC32C, state, data, size, 0);                                       \
    }

#define DEFINE_CRC32C_OPERATIONS(id)                                                               \
    KERNEL uint32_t hotloop_##id##_crc32c_pieces(uint32_t state, const hotloop_piece *pieces,      \
                                                 size_t count) {                                   \
        return crc32c_pieces(hotloop_##id##_crc32c_raw, state, pieces, count);                     \
    }                                                                                              \
    ALIGNS_STACK uint64_t hotloop_##id##_update_crc32c(                                            \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        (void)constants;                                                                           \
        return hotloop_##id##_crc32c_raw((uint32_t)state, data, size);                             \
    }                                                                                              \
    ALIGNS_STACK uint32_t hotloop_##id##_crc32c_copy(uint32_t state, const uint8_t *data,          \
                                                     size_t size, uint8_t *copy) {                 \
        return crc32c_copy(hotloop_##id##_crc32c_raw, state, data, size, copy);                    \
    }

#define DEFINE_CRC32(id)                                                                           \
    KERNEL uint32_t hotloop_##id##_crc32(uint32_t crc, const void *data, size_t size) {            \
        return route32(FAMILY_CRC32, crc, data, size, UINT32_MAX);                                 \
    }                                                                                              \
    ALIGNS_STACK uint64_t hotloop_##id##_update_crc32(                                             \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        (void)constants;                                                                           \
        return ~hotloop_##id##_crc32(~(uint32_t)state, data, size);                                \
    }

#define DEFINE_ANY_CRC(id)                                                                         \
    KERNEL uint64_t hotloop_##id##_crc64(uint64_t crc, const void *data, size_t size,              \
                                         const struct constants *constants) {                      \
        return route(FAMILY_REFLECTED, ~crc, data, size, constants, UINT64_MAX);                   \
    }                                                                                              \
    KERNEL uint64_t hotloop_##id##_update_unreflected(                                             \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        return route(FAMILY_UNREFLECTED, state, data, size, constants, 0);                         \
    }                                                                                              \
    ALIGNS_STACK uint64_t hotloop_##id##_update_reflected(                                         \
        uint64_t state, const uint8_t *data, size_t size, const struct constants *constants) {     \
        return ~hotloop_##id##_crc64(~state, data, size, constants);                               \
    }

#define DEFINE_SHIFT(id)                                                                           \
    ALIGNS_STACK uint64_t hotloop_##id##_shift(uint64_t state, uint64_t distance,                  \
                                               const struct far_powers *powers,                    \
                                               const struct constants *constants) {                \
        return shift(state, distance, powers, constants);                                          \
    }

#define DEFINE_BLOCKS(id, name, family)                                                            \
    ALIGNS_STACK size_t hotloop_##id##_blocks_##name(                                              \
        const struct batch *batch, const uint8_t *data, size_t size, size_t stride, size_t count,  \
        uint64_t *crcs) {                                                                          \
        return TAKE_BLOCKS(name, family, batch, data, size, stride, count, crcs);                  \
    }

#define DEFINE_CRC32C_KERNELS(id)                                                                  \
    NEEDS_OWN_METHOD(HAS_INSTRUCTION)                                                              \
    DEFINE_CRC32C(id)                                                                              \
    DEFINE_CRC32C_RAW(id)                                                                          \
    DEFINE_CRC32C_OPERATIONS(id) DEFINE_BLOCKS(id, crc32c, FAMILY_CRC32C)

#define DEFINE_CRC32_KERNELS(id)                                                                   \
    NEEDS_OWN_METHOD(HAS_INSTRUCTION &&INSTRUCTION_KNOWS_CRC32)                                    \
    DEFINE_CRC32(id)                                                                               \
    DEFINE_BLOCKS(id, crc32, FAMILY_CRC32)

#define DEFINE_MODEL_KERNELS(id)                                                                   \
    NEEDS_OWN_METHOD(false)                                                                        \
    DEFINE_ANY_CRC(id)                                                                             \
    DEFINE_SHIFT(id)                                                                               \
    DEFINE_BLOCKS(id, reflected, FAMILY_REFLECTED)                                                 \
    DEFINE_BLOCKS(id, unreflected, FAMILY_UNREFLECTED)

#define DEFINE_CRC_KERNELS(id)                                                                     \
    DEFINE_CRC32C_KERNELS(id)                                                                      \
    DEFINE_CRC32_KERNELS(id)                                                                       \
    DEFINE_MODEL_KERNELS(id)

#endif
