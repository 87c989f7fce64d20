/* The kernels of a backend with a multiplier and CRC instructions. Short inputs run here; for long
 * ones the including file supplies fold_long, streamed, copy_span, and
 *
 *   WEIGH32_MAX          up to which weighing beats three streams
 *   SPARSE_BESIDE_FOLD   optional: whether long CRC-32 inputs use fold_beside_sparse.inc
 *
 * It comes after weigh.inc, one_stream.inc and reduce32.inc. */
#include "generic/slice_step.h"

_Static_assert(WEIGH_MIN == 2 * SLICE_BYTES + 1, "by_table takes two steps");

INLINE uint64_t by_table(struct slicer slicer, uint64_t state, const uint8_t *data, size_t size) {
    if (LIKELY(size < SLICE_BYTES)) {
        return slice_odd_bytes(slicer, state, data, size);
    }
    state = slice_step(slicer, state, load_le32(data), SLICE_BYTES);
    data += SLICE_BYTES;
    return size == 2 * SLICE_BYTES ? slice_step(slicer, state, load_le32(data), SLICE_BYTES)
                                   : slice_odd_bytes(slicer, state, data, size);
}

INLINE uint64_t by_multiplier(struct slicer slicer, uint64_t state, const uint8_t *data,
                              size_t size, const struct constants *constants, bool reflected) {
    if (UNLIKELY(size < WEIGH_MIN)) {
        state = by_table(slicer, message_order(state, reflected), data, size);
        return message_order(state, reflected);
    }
    if (size <= BLOCK_BYTES) {
        const block sum = weigh_two_words(state, data, size, constants, reflected);
        return state_of(barrett(sum, constants, reflected, slicer.wide), reflected);
    }
    if (size <= 2 * (size_t)BLOCK_BYTES) {
        const block sum = weigh_two_blocks(state, data, size, constants, reflected);
        return state_of(barrett(sum, constants, reflected, slicer.wide), reflected);
    }
    if (LIKELY(size <= WEIGH_MAX)) {
        const block sum = weigh_vectors(state, data, size, constants, reflected);
        return state_of(barrett(sum, constants, reflected, slicer.wide), reflected);
    }
    return fold_long(state, data, size, constants, reflected);
}

INLINE uint64_t update64(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    return by_multiplier(wide_slicer(constants), state, data, size, constants, reflected);
}

INLINE uint32_t update32(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    const struct constants *constants = constants32(castagnoli);
    if (!has_instruction(castagnoli)) {
#ifdef SPARSE_BESIDE_FOLD
        if (UNLIKELY(size >= SPARSE_BESIDE_MIN) && SPARSE_BESIDE_FOLD) {
            return (uint32_t)fold_beside_sparse(state, data, size);
        }
#endif
        return (uint32_t)by_multiplier(slicer32(castagnoli), state, data, size, constants, true);
    }
    if (LIKELY(size < FEW_WORDS_END)) {
        return few_words(state, data, size, castagnoli);
    }
    if (LIKELY(size <= ONE_STREAM_MAX)) {
        return one_stream(state, data, size, castagnoli);
    }
    if (LIKELY(size <= WEIGH32_MAX)) {
        return reduce32(weigh_vectors(state, data, size, constants, true), castagnoli);
    }
    return streamed(state, data, size, castagnoli);
}

#include "generic/kernels.inc"
#include "generic/shift_kernel.inc"

#define FUSED_KERNELS CRC_KERNELS, .shift = multiplier_shift, .crc32c_copy = copy_span
