/* Westmere to Ivy Bridge, and Atom: PCLMULQDQ without AVX2. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL
#include "x86/intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES 8

/* These start a multiply every 8 cycles or more, so the streams get most of a round. */
#define FUSED_WIDES 2
#define STREAM_WORDS 8
#define WEIGH_BEATS_STREAMS_MAX SLOW_WEIGH_MAX

BEGIN_ISA(ISA_SSE42 ",pclmul")
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(pclmul)
END_ISA

#endif
#endif
