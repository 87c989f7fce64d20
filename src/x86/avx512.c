/* Skylake-SP and Cascade Lake: ternary logic, on 128 bits because wider code lowers the clock. */
#define TERNARY_LOGIC

#include "x86/block.h"
#include "x86/instruction.h"
#include "x86/x86.h"

#include "generic/one_block_vec.inc"

/* One multiply and one crc32 a cycle: 16 and 15 in a round. */
#define FUSED_VECTORS 8
enum { FOLD_VECTORS = 8, STREAM_WORDS = 5, WEIGH32_MAX = FUSED_MIN - 1 };

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_avx512 = {.name = "avx512", FUSED_KERNELS, SCAN_KERNELS(avx2)};
