/* vpmsum on POWER9 and later, whose loads take an offset and need no swap on little-endian. */
#include "power/backends.h"

#ifdef TARGET_IS_POWER
#if BUILDS_VPMSUM

#define LANE_PRIMITIVES "power/lane.h"
#define HAS_POWER9_INSTRUCTIONS 1

/* The best of 10, 12, 14 and 16 for POWER9 and POWER10 together (modelled). */
#define FOLD_WIDES 12

BEGIN_ISA(POWER9_FEATURES)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpmsum_power9)
END_ISA

#endif
#endif
