/* The CRC32 extension without PMULL, as on a Raspberry Pi 4. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_CRC

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"

#define COMPILES_crc32 1
#define COMPILES_crc32_alone 1

BEGIN_ISA(ARM64_FEATURES("+crc", "crc"))
#include "kernels/tuned_kernels.h"
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
