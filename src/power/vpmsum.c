/* POWER8, in either byte order. */
#include "power/backends.h"

#ifdef TARGET_IS_POWER
#if BUILDS_VPMSUM

#define LANE_PRIMITIVES "power/lane.h"
#define HAS_POWER9_INSTRUCTIONS 0

/* A multiply and its XOR take 8 cycles, and one can start in each. */
#define FOLD_WIDES 8

BEGIN_ISA(POWER8_FEATURES)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpmsum)
END_ISA

#endif
#endif
