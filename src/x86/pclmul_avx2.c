/* pclmul on Broadwell to Comet Lake: three-operand code, and 32-byte XORs. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL_AVX || BUILDS_AVX512
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES 8
#define QUARTERS_FROM QUARTERS_MIN

/* A unit's 4 multiplies and the move of its carry hold port 5 for 5 cycles: time for 5 crc32. */
#define FUSES true
#define UNIT_WIDES 2
#define RUN_WORDS 5
#define FUSED_UNITS 4
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 3
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 4

#define NETWORKS(USE) USE(CRC32, avx2, LARGE_NETWORK_MIN) OTHER_AVX2_NETWORKS(USE)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ISA_AVX2)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(pclmul_avx2)
END_ISA

#endif
#endif
