/* ARMv7 with NEON: slice4's tables, with the XOR networks on vectors. */
#include "arm/backends.h"

#ifdef TARGET_IS_ARM
#if BUILDS_NEON || BUILDS_ARMV8_CRC

#define ONLY_TABLES 1
#define NETWORKS(USE) TABLE_NETWORKS(USE, neon, 16)

#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(arm_neon)

#endif
#endif
