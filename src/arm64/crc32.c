/* The CRC32 extension without PMULL, as on a Raspberry Pi 4. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_ARMV8_CRC

#define INSTRUCTION_PRIMITIVES "arm64/instruction.h"

BEGIN_ISA(ARM64_FEATURES("+crc", "crc"))
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(armv8_crc)
DEFINE_CRC32_KERNELS(armv8_crc)
END_ISA

#endif
#endif
