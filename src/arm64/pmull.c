/* PMULL and the CRC32 extension. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_PMULL || BUILDS_ARMV8_EOR3
#include <arm_neon.h>

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"
#define LANE_PRIMITIVES "arm64/lane.h"
#define HAS_THREE_WAY_XOR 0
#define FOLD_WIDES 6
#define QUARTER_WIDES 2

#define SHORTENERS baseline

#define IS_TUNED 1
#define COMPILES_pmull 1
#define COMPILES_pmull_beside_eor3 1

BEGIN_ISA(ARM64_FEATURES("+crc+crypto", "crc,aes"))
#include "kernels/tuned_kernels.h"
DEFINE_MODEL_KERNELS(armv8_pmull)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
