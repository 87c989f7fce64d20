/* SPARC T3 and later: folding on the aligned words, and slice4 on the bytes around them. */
#include "sparc/block.h"
#include "sparc/sparc.h"

#include "generic/one_block_vec.inc"

/* Eight registers; more would spill. */
enum { FOLD_VECTORS = 4 };

#include "generic/weigh.inc"

#include "generic/fold.inc"

_Static_assert(ALIGNED_FOLD_MIN - 14 > FOLD_STRIDE, "the aligned words must exceed a stride");

INLINE uint64_t fold_aligned(enum family family, uint64_t state, const uint8_t *data, size_t size,
                             const struct constants *constants) {
    update_kernel *sliced = hotloop_backend_slice4.update[family];
    const bool reflected = family != FAMILY_UNREFLECTED;
    if (size < ALIGNED_FOLD_MIN) {
        return sliced(state, data, size, constants);
    }
    const size_t head = bytes_to_align(data, 8), tail = (size - head) % 8;
    state = sliced(state, data, head, constants);
    state = fold_long(state, data + head, size - head - tail, constants, reflected);
    return sliced(state, data + size - tail, tail, constants);
}

INLINE uint64_t update64(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    return fold_aligned(reflected ? FAMILY_REFLECTED : FAMILY_UNREFLECTED, state, data, size,
                        constants);
}

INLINE uint32_t update32(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    return (uint32_t)fold_aligned(castagnoli ? FAMILY_CRC32C : FAMILY_CRC32, state, data, size,
                                  constants32(castagnoli));
}

#include "generic/kernels.inc"
#include "generic/shift_kernel.inc"

const struct backend hotloop_backend_vis3 = {
    .name = "vis3", CRC_KERNELS, .shift = multiplier_shift, SCAN_KERNELS(word)};
