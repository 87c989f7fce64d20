/* The CRC32 extension without PMULL, as on a Raspberry Pi 3 or 4 with a 32-bit system. */
#include "arm/backends.h"

#ifdef TARGET_IS_ARM
#if BUILDS_ARMV8_CRC

#define INSTRUCTION_PRIMITIVES "arm/instruction.h"

BEGIN_ISA(ISA_ARMV8)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_BY_INSTRUCTION(arm_crc, c4w0, turns, (chain, STREAMS_MIN, streams))
DEFINE_CRC32_BY_INSTRUCTION(arm_crc, c4w0, (chain, STREAMS_MIN, streams))
END_ISA

#endif
#endif
