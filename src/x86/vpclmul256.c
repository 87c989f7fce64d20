/* Zen 3 and Alder Lake: VPCLMULQDQ on AVX2 registers. */
#include "x86/instruction.h"
#include "x86/vec256.h"
#include "x86/x86.h"

/* On Zen 3 a round is 16 cycles of multiplies and 15 of crc32. */
#define FUSED_VECTORS 4
enum { FOLD_VECTORS = 4, STREAM_WORDS = 5, WEIGH32_MAX = FUSED_MIN - 1 };

#define SPARSE_BESIDE_FOLD

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_vpclmul256 = {
    .name = "vpclmul256", FUSED_KERNELS, SCAN_KERNELS(avx2)};
