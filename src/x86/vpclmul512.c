/* Zen 4: VPCLMULQDQ on AVX-512 registers, one every second cycle. That is the rate of the narrower
 * ones too, and the wide registers need no waking, so short inputs use them as well. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec512.h"
#define VEC_BYTES 64
#define HAS_TERNARY_LOGIC
#define WIDE_ALIGNMENT 64
#define FOLD_WIDES 4
#define QUARTERS_FROM LATE_QUARTERS_MIN

/* These values were measured on Zen 4. The multiplier takes twice the instruction's bytes in a
 * cycle, so a run gains little, and in a short input less than its carry costs. */
#define FUSES true
#define UNIT_WIDES 3
#define RUN_WORDS 8
#define FUSED_UNITS 1
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 0
#define CHAINED_BLOCKS 2
#define WEIGHED_BLOCKS 6

/* The three-way network takes twice the bytes a cycle that folding does (modelled). */
#define LANE_PRIMITIVES "x86/lane.h"
#define FOLDED_NETWORK CRC32_THREE_WAY
#define FOLDED_NETWORK_FROM LATE_NETWORK_MIN
/* clang-format off */
#define NETWORKS(USE) \
    USE(T10DIF, avx2, LATE_NETWORK_MIN) \
    USE(CCITT, avx2, LATEST_NETWORK_MIN) \
    USE(ARC, avx2, LATEST_NETWORK_MIN) \
    USE(PERIODIC, avx2, LARGE_NETWORK_MIN)
/* clang-format on */
#define QUARTERS_BEAT_NETWORKS true

BEGIN_ISA(ISA_AVX512 ",vpclmulqdq" AND_512_BIT_REGISTERS)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpclmul512)
END_ISA

#endif
#endif
