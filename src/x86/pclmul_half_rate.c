/* pclmul's CRC-32C on Zen 2 and Haswell, which start a multiply every second cycle. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL_AVX
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES 8
#define QUARTERS_FROM QUARTERS_MIN

/* A unit's 4 multiplies take 8 cycles, as do its 8 crc32. */
#define FUSES true
#define UNIT_WIDES 2
#define RUN_WORDS 8
#define FUSED_UNITS 2
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 4
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 2

BEGIN_ISA(ISA_AVX2)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(pclmul_half_rate)
END_ISA

#endif
#endif
