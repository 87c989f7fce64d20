/* The loops that a tuning may name. docs/internals.md describes each.
 *
 * A loop NAME is the function by_NAME, which returns the state ^ xorout, and the constants that
 * ladder.h holds a tuning to. Long loops apply xorout themselves, so that a kernel can jump to them
 * and needs no stack frame. */
#ifndef HOTLOOP_KERNELS_LOOPS_H
#define HOTLOOP_KERNELS_LOOPS_H

#include "kernels/quarters.h"
#include "kernels/shapes.h"
#include "kernels/shorten.h"
#include "kernels/streams.h"

/* What a loop needs of the backend and the CRC. */
enum {
    OF_INSTRUCTION = 1,
    OF_MULTIPLIER = 2,
    OF_BOTH = OF_INSTRUCTION | OF_MULTIPLIER,
    OF_NETWORK = 4,
    OF_CRC32_POLYNOMIAL = 8
};

enum { ANY_SIZE = INT32_MAX, QUARTERS_TAKE = 16 * KiB };

/* `family` must be a constant. */
#define LOOP_PARAMETERS                                                                            \
    enum family family, uint64_t state, const uint8_t *data, size_t size,                          \
        const struct constants *constants, uint64_t xorout
#define LOOP_ARGUMENTS family, state, data, size, constants, xorout

/* It takes from `least` to `most` bytes. */
#define LOOP(name, needs, least, most, result)                                                     \
    enum { name##_NEEDS = (needs), name##_LEAST = (least), name##_MOST = (most) };                 \
    INLINE uint64_t by_##name(LOOP_PARAMETERS) {                                                   \
        (void)family, (void)constants;                                                             \
        return result;                                                                             \
    }

/* Hands a call to the portable backend, so that there is one copy of its code. */
INLINE uint64_t slice4(enum family family, uint64_t state, const uint8_t *data, size_t size,
                       const struct constants *constants) {
    if (is_fixed32(family)) {
        return family == FAMILY_CRC32C ? hotloop_slice4_crc32c_raw((uint32_t)state, data, size)
                                       : ~hotloop_slice4_crc32(~(uint32_t)state, data, size);
    }
    return is_reflected(family) ? ~hotloop_slice4_crc64(~state, data, size, constants)
                                : hotloop_slice4_update_unreflected(state, data, size, constants);
}

/* clang-format off */
LOOP(tables, 0, 0, ANY_SIZE, slice4(family, state, data, size, constants) ^ xorout)

LOOP(chain, OF_INSTRUCTION, SHORT_CHAIN_MAX + 1, ANY_SIZE, chain(state, data, size, family) ^ xorout)
LOOP(streams, OF_INSTRUCTION, STREAMS_UNIT, ANY_SIZE, streams((uint32_t)state, data, size, family) ^ xorout)
LOOP(half_streams, OF_INSTRUCTION, STREAMS_UNIT, ANY_SIZE,
     half_streams((uint32_t)state, data, size, family) ^ xorout)

LOOP(fold, OF_MULTIPLIER, FOLD_STRIDE + 1, ANY_SIZE, fold(LOOP_ARGUMENTS))
LOOP(fold_ahead, OF_MULTIPLIER, FOLD_STRIDE + 1, ANY_SIZE, fold_ahead(LOOP_ARGUMENTS))
LOOP(quarters, OF_MULTIPLIER, QUARTERS_TAKE, ANY_SIZE, quarters(LOOP_ARGUMENTS))

LOOP(network, OF_NETWORK, 0, ANY_SIZE, network(LOOP_ARGUMENTS, AS_IT_COMES))
LOOP(network_ahead, OF_NETWORK, 0, ANY_SIZE, network(LOOP_ARGUMENTS, AHEAD))
LOOP(network_strips, OF_NETWORK, QUARTERS_TAKE, ANY_SIZE, network(LOOP_ARGUMENTS, IN_STRIPS))
#if RING_REGISTERS == 32
LOOP(network_mixed, OF_CRC32_POLYNOMIAL, LEAST_STEPS(CRC32_MIXED) * CHUNK_BYTES, ANY_SIZE,
     CRC32_MIXED_folded(state, data, size, constants, xorout, AS_IT_COMES))
#endif

LOOP(weigh, OF_BOTH, VEC_BYTES + 1, NEAR_MAX,
     reduce_by_instruction(weigh_message(state, data, size, constants, true), family) ^ xorout)

/* weigh_s1 to weigh_s4 follow each vec with a run of that many words. */
#define WEIGH_AND_RUN(words) \
    LOOP(weigh_s##words, OF_BOTH, VEC_BYTES + 1, NEAR_MAX, \
         fused_tail(words, vec_zero(), state, data, size, family) ^ xorout)
WEIGH_AND_RUN(1) WEIGH_AND_RUN(2) WEIGH_AND_RUN(3) WEIGH_AND_RUN(4)
/* clang-format on */

/* A shape's three loops, and one that copies. The accumulators and the bytes after them are weighed
 * together, so a shape whose stride is too long for that takes no size. */
#define FUSED_LOOPS(wides, words, units, tail)                                                     \
    FUSED_LOOPS_NAMED(v##wides##s##words##x##units, ((struct shape){wides, words, units, tail}),   \
                      (units) * ((wides)*WIDE_BYTES + 8 * (words)))
#define FUSED_LOOPS_NAMED(name, shape, stride)                                                     \
    OUT_OF_LINE uint32_t fused_##name(uint64_t state, const uint8_t *data, size_t size,            \
                                      enum family family, uint32_t xorout) {                       \
        return fuse(shape, state, data, size, family, NO_SIDE_JOB) ^ xorout;                       \
    }                                                                                              \
    OUT_OF_LINE uint32_t fused_ahead_##name(uint64_t state, const uint8_t *data, size_t size,      \
                                            enum family family, uint32_t xorout) {                 \
        return fuse(shape, state, data, size, family, PREFETCHING) ^ xorout;                       \
    }                                                                                              \
    OUT_OF_LINE uint32_t fused_quarters_##name(uint64_t state, const uint8_t *data, size_t size,   \
                                               enum family family, uint32_t xorout) {              \
        const size_t tail = fuse_in_quarters(shape, &state, data, size, family);                   \
        return tail == 0 ? (uint32_t)state ^ xorout                                                \
                         : fused_##name(state, data + size - tail, tail, family, xorout);          \
    }                                                                                              \
    OUT_OF_LINE uint32_t fused_copy_##name(uint64_t state, const uint8_t *data, size_t size,       \
                                           uint8_t *copy) {                                        \
        return fuse_and_copy(shape, state, data, size, copy);                                      \
    }                                                                                              \
    LOOP(name, OF_BOTH, stride, 2 * (stride) <= NEAR_MAX ? ANY_SIZE : 0,                           \
         fused_##name(state, data, size, family, (uint32_t)xorout))                                \
    LOOP(name##_ahead, OF_BOTH, stride, name##_MOST,                                               \
         fused_ahead_##name(state, data, size, family, (uint32_t)xorout))                          \
    LOOP(name##_quarters, OF_BOTH, QUARTERS_TAKE, name##_MOST,                                     \
         fused_quarters_##name(state, data, size, family, (uint32_t)xorout))

    EACH_FUSED_SHAPE(FUSED_LOOPS)

#endif
