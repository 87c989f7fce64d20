/* For cores with several multipliers and a three-way XOR: Neoverse V1 and V2, and Apple's. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_EOR3
KEEP_INSTRUCTION_ORDER
#include <arm_neon.h>

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"
#define LANE_PRIMITIVES "arm64/lane.h"
#define HAS_THREE_WAY_XOR 1
#define WIDE_PRIMITIVES "arm64/wide_eor3.h"
#define WIDE_BYTES 64
#define WIDE_ALIGNMENT 1
#define FOLD_WIDES 3
#define QUARTER_WIDES 1

#define SHORTENERS baseline

#define IS_TUNED 1
#define COMPILES_eor3 1

BEGIN_ISA(ARM64_FEATURES("+crc+crypto", "crc,aes"))
#include "kernels/tuned_kernels.h"
DEFINE_MODEL_KERNELS(armv8_eor3)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
