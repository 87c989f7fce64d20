/* pclmul on Haswell to Comet Lake, and Zen 1 and 2: three-operand code and AVX2 scans. */
#include "x86/block.h"
#include "x86/instruction.h"
#include "x86/x86.h"

#include "generic/one_block_vec.inc"

/* Most of these multiply every second cycle, half as often as they run crc32. */
#define FUSED_VECTORS 4
enum { FOLD_VECTORS = 8, STREAM_WORDS = 5, WEIGH32_MAX = SLOW_WEIGH32_MAX };

#define SPARSE_BESIDE_FOLD true

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_pclmul_avx2 = {
    .name = "pclmul", FUSED_KERNELS, SCAN_KERNELS(avx2)};
