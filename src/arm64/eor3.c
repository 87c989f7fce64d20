/* Neoverse V1 and V2, and Apple M1: several multipliers, and a three-way XOR. */
#include "arm64/arm64.h"
#include "arm64/block.h"
#include "arm64/instruction.h"

#include "generic/one_block_vec.inc"

/* Neoverse runs EOR3 on one of its four vector pipes, so some accumulators use two EORs. */
#define TWO_XORS_EVERY 4

INLINE vec vec_multiply_add_twice(vec words, vec weights, vec sum) {
    sum = block_xor(sum, block_multiply_low(words, weights));
    __asm__("" : "+w"(sum)); /* keeps the compiler from making an EOR3 of them */
    return block_xor(sum, block_multiply_high(words, weights));
}

/* On Neoverse V2 a round's vectors take just under 10 cycles, room for 9 CRC steps. */
#define FUSED_VECTORS 12
enum { FOLD_VECTORS = 12, STREAM_WORDS = 3, WEIGH32_MAX = FUSED_MIN - 1 };

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_armv8_eor3 = {
    .name = "armv8-eor3", FUSED_KERNELS, SCAN_KERNELS(neon)};
