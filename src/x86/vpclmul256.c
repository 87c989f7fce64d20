/* Zen 3: VPCLMULQDQ on AVX2 registers, one every second cycle. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL256
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define FOLD_WIDES 4
#define QUARTERS_FROM QUARTERS_MIN

/* A unit's 4 multiplies take 8 cycles, as do its 8 crc32. These values were measured on Zen 3. */
#define FUSES true
#define UNIT_WIDES 2
#define RUN_WORDS 8
#define FUSED_UNITS 2
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 4
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 3

#define LANE_PRIMITIVES "x86/lane.h"
#define FOLDED_NETWORK CRC32
#define FOLDED_NETWORK_FROM NETWORK_MIN
#define NETWORKS(USE) OTHER_AVX2_NETWORKS(USE)
#define READS_AHEAD 1
#define QUARTERS_BEAT_NETWORKS true

BEGIN_ISA(ISA_AVX2 ",vpclmulqdq")
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpclmul256)
END_ISA

#endif
#endif
