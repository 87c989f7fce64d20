/* pclmul's CRC-32C on Zen 1, which starts a crc32 every third cycle. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL_AVX
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES 4
#define QUARTERS_FROM QUARTERS_MIN

/* A unit's 6 multiplies take 12 cycles, as do its 4 crc32. */
#define FUSES true
#define UNIT_WIDES 3
#define RUN_WORDS 4
#define FUSED_UNITS 1
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 1
#define BATCHES_OF pclmul_avx2
#define COPIES_OF pclmul_avx2

BEGIN_ISA(ISA_AVX2)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(pclmul_slow_crc)
END_ISA

#endif
#endif
