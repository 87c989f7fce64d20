/* Westmere to Ivy Bridge, and Atom: PCLMULQDQ without AVX2. */
#include "x86/block.h"
#include "x86/instruction.h"
#include "x86/x86.h"

#include "generic/one_block_vec.inc"

/* These multipliers are slow, so the streams get most of a round. */
#define FUSED_VECTORS 2
enum { FOLD_VECTORS = 8, STREAM_WORDS = 8, WEIGH32_MAX = SLOW_WEIGH32_MAX };

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_pclmul = {.name = "pclmul", FUSED_KERNELS, SCAN_KERNELS(sse2)};
