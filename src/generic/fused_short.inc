/* The kernels of a backend with a multiplier and CRC instructions. Short inputs run here; for long
 * ones the including file supplies fold_reflected, fold_unreflected and streamed.
 * It comes after weigh.inc, one_stream.inc and reduce32.inc. */
#include "generic/slice_step.h"

INLINE uint64_t update64(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    if (size < WEIGH_MIN) {
        state = message_order(state, reflected);
        if (size >= SLICE_BYTES) {
            state = slice_step(&constants->slicing, state, load_le32(data), SLICE_BYTES, true);
            data += SLICE_BYTES;
        }
        return message_order(slice_odd_bytes(&constants->slicing, state, data, size, true),
                             reflected);
    }
    if (size <= BLOCK_BYTES) {
        return reduce(weigh_two_words(state, data, size, constants, reflected), constants,
                      reflected);
    }
    if (size <= 2 * (size_t)BLOCK_BYTES) {
        return reduce(weigh_two_blocks(state, data, size, constants, reflected), constants,
                      reflected);
    }
    if (LIKELY(size <= WEIGH_MAX)) {
        return reduce(weigh_vectors(state, data, size, constants, reflected), constants, reflected);
    }
    return (reflected ? fold_reflected : fold_unreflected)(state, data, size, constants);
}

INLINE uint32_t update32(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    const struct constants *constants = constants32(castagnoli);
    if (!has_instruction(castagnoli)) {
        return (uint32_t)update64(state, data, size, constants, true);
    }
    if (LIKELY(size <= ONE_STREAM_MAX)) {
        return one_stream(state, data, size, castagnoli);
    }
    if (LIKELY(size <= WEIGH_MAX)) {
        return reduce32(weigh_vectors(state, data, size, constants, true), castagnoli);
    }
    return streamed(state, data, size, castagnoli);
}

#include "generic/kernels.inc"
#include "generic/shift_kernel.inc"
