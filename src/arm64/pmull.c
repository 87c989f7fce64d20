/* Cortex-A57 to Neoverse N1: PMULL and the CRC32 extension. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_PMULL
#include <arm_neon.h>

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"
#define BLOCK_PRIMITIVES "arm64/block.h"
#define FOLD_WIDES 6
#define QUARTERS_FROM QUARTERS_MIN

/* Neoverse N1 starts one multiply and one CRC a cycle: 12 of each in a unit. */
#define FUSES true
#define UNIT_WIDES 6
#define RUN_WORDS 12
#define FUSED_UNITS 1
#define QUARTER_SHRINK 3
#define SMALL_RUN_WORDS 2
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 4

/* On NEON only a period beats folding (modelled). */
#define NETWORKS(USE) USE(PERIODIC, baseline, PERIODIC_MIN)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ARM64_FEATURES("+crc+crypto", "crc,aes"))
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(armv8_pmull)
END_ISA

#endif
#endif
