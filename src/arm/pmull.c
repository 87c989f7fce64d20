/* PMULL and the CRC32 extension, as on a Raspberry Pi 5 with a 32-bit system. */
#include "arm/backends.h"

#ifdef TARGET_IS_ARM
#if BUILDS_ARMV8_PMULL

#define INSTRUCTION_PRIMITIVES "arm/instruction.h"
#define LANE_PRIMITIVES "arm/lane.h"
#define FOLD_WIDES 4
#define QUARTER_WIDES 1

/* A unit has 8 multiplies, and 8 CRC instructions for its 4 words. */
#define FUSED_LADDER (chain, CHAIN_MAX + 1, weigh, FUSED_MIN, weigh_s1, TUNED_MIN, v4s4x1)

/* As on Arm64, only a period beats folding. */
#define SHORTENERS neon
#define LONG_LOOPS (fold), (fold), (fold), (fold), (network), (fold)

KEEP_INSTRUCTION_ORDER
BEGIN_ISA(ISA_ARMV8)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_BY_INSTRUCTION(arm_pmull, c2w4, v4s4x1, FUSED_LADDER)
DEFINE_CRC32_BY_INSTRUCTION(arm_pmull, c2w4, FUSED_LADDER)
DEFINE_MODEL_KERNELS(arm_pmull)
END_ISA

#endif
#endif
