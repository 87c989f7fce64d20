/* PMULL and the CRC32 extension, as on a Raspberry Pi 5 with a 32-bit system. */
#include "arm/backends.h"

#ifdef TARGET_IS_ARM
#if BUILDS_ARMV8_PMULL

#define INSTRUCTION_PRIMITIVES "arm/instruction.h"
#define BLOCK_PRIMITIVES "arm/block.h"
#define FOLD_WIDES 4
#define QUARTERS_FROM 0

/* A unit has 8 multiplies, and 8 CRC instructions for its 4 words. */
#define FUSES true
#define UNIT_WIDES 4
#define RUN_WORDS 4
#define FUSED_UNITS 1
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 1
#define CHAINED_BLOCKS 2
#define WEIGHED_BLOCKS 4

/* As on Arm64, only a period beats folding. */
#define NETWORKS(USE) USE(PERIODIC, neon, PERIODIC_MIN)
#define QUARTERS_BEAT_NETWORKS false

KEEP_INSTRUCTION_ORDER
BEGIN_ISA(ISA_ARMV8)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(arm_pmull)
END_ISA

#endif
#endif
