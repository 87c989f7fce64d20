/* pclmul with a quick multiplier and no AVX2: Tremont, Jaguar, Pentiums, and most 32-bit code. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES 4
#define QUARTERS_FROM 0

/* A unit's 8 multiplies take 8 cycles, as do its 8 crc32. In 32-bit code the run takes 16, as do
 * the multiplies on AMD's cores. Folding beats SSE2's networks. */
#define FUSES true
#define UNIT_WIDES 4
#define RUN_WORDS 8
#define FUSED_UNITS 1
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 2
#define BATCHES_OF pclmul
#define COPIES_OF pclmul

BEGIN_ISA(ISA_SSE42 ",pclmul")
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(pclmul_fused)
#if IS_X86_64
DEFINE_CRC32_KERNELS(pclmul_fused)
#endif
END_ISA

#endif
#endif
