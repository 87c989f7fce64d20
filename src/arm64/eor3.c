/* Neoverse V1 and V2, and Apple M1: several multipliers, and a three-way XOR. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_EOR3
KEEP_INSTRUCTION_ORDER
#include <arm_neon.h>

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"
#define BLOCK_PRIMITIVES "arm64/block.h"
#define HAS_THREE_WAY_XOR
#define WIDE_PRIMITIVES "arm64/wide_eor3.h"
#define WIDE_BYTES 64
#define WIDE_ALIGNMENT 1
#define FOLD_WIDES 3
#define QUARTERS_FROM QUARTERS_MIN

/* On Neoverse V2 a unit's 12 blocks take 10 cycles (modelled): time for 9 CRC steps. */
#define FUSES true
#define UNIT_WIDES 3
#define RUN_WORDS 9
#define FUSED_UNITS 1
#define QUARTER_SHRINK 3
#define SMALL_RUN_WORDS 1
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 4

/* On NEON only a period beats folding (modelled). */
#define NETWORKS(USE) USE(PERIODIC, baseline, LATE_NETWORK_MIN)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ARM64_FEATURES("+crc+crypto", "crc,aes"))
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(armv8_eor3)
END_ISA

#endif
#endif
