/* z13 and z14. */
#include "s390x/backends.h"

#ifdef TARGET_IS_S390X
#if BUILDS_VGFM

#define LANE_PRIMITIVES "s390x/lane.h"
#define HAS_REVERSING_LOAD 0

/* A multiply takes 4 cycles, and two can start in a cycle. */
#define FOLD_WIDES 16

BEGIN_ISA(Z13_FEATURES)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vgfm)
END_ISA

#endif
#endif
