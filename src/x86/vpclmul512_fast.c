/* vpclmul512 on Sapphire Rapids and later, which start a multiply every cycle. Short inputs stay on
 * 256 bits, because waking the 512-bit units would cost them more than it saves. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define WIDE_PRIMITIVES "x86/wide512.h"
#define WIDE_BYTES 64
#define WIDE_ALIGNMENT 64
#define FOLD_WIDES 4
#define QUARTERS_FROM QUARTERS_MIN

/* A unit's 8 multiplies and the move of its carry hold port 5 for 9 cycles. 8 crc32 fit in that,
 * and keep the wides aligned. */
#define FUSES true
#define UNIT_WIDES 4
#define RUN_WORDS 8
#define FUSED_UNITS 1
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 2
#define BATCHES_OF vpclmul256_fast

/* Folding takes 32 bytes a cycle, which even the three-way network only ties (modelled). */
#define NETWORKS(USE) USE(PERIODIC, avx2, LATEST_NETWORK_MIN)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ISA_AVX512 ",vpclmulqdq" AND_512_BIT_REGISTERS)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpclmul512_fast)
END_ISA

#endif
#endif
