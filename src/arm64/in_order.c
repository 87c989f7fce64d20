/* armv8-pmull and armv8-eor3 on a machine that has only in-order cores: Cortex-A53, A55, A510. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_PMULL || BUILDS_ARMV8_EOR3
#include <arm_neon.h>

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"
#define BLOCK_PRIMITIVES "arm64/block.h"
#define FOLD_WIDES 6
#define QUARTERS_FROM QUARTERS_MIN

/* Their multiplier is so slow that fusing loses to the instruction alone (modelled). */
#define FUSES false

/* On NEON only a period beats folding (modelled). */
#define NETWORKS(USE) USE(PERIODIC, baseline, PERIODIC_MIN)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ARM64_FEATURES("+crc+crypto", "crc,aes"))
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(armv8_in_order)
END_ISA

#endif
#endif
