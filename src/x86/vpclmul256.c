/* Zen 3 and Alder Lake: VPCLMULQDQ on AVX2 registers. */
#include "x86/instruction.h"
#include "x86/vec256.h"
#include "x86/x86.h"

/* A round's multiplies take 16 cycles on Zen 3, room for 15 crc32; on Alder Lake 8, room for 6. */
#define FUSED_VECTORS 4
#define FAST_STREAM_WORDS 2
enum { FOLD_VECTORS = 4, STREAM_WORDS = 5, WEIGH32_MAX = FUSED_MIN - 1 };

/* A fast multiplier leaves too little idle. */
#define SPARSE_BESIDE_FOLD (!has_fast_multiplier())

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_vpclmul256 = {
    .name = "vpclmul256", FUSED_KERNELS, SCAN_KERNELS(avx2)};
