/* vgfm on z15 and later, which can reverse the bytes of a vector as they load it. */
#include "s390x/backends.h"

#ifdef TARGET_IS_S390X
#if BUILDS_VGFM_Z15

#define LANE_PRIMITIVES "s390x/lane.h"
#define HAS_REVERSING_LOAD 1

/* A multiply takes 4 cycles, and two can start in a cycle. */
#define FOLD_WIDES 16

BEGIN_ISA(Z15_FEATURES)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vgfm_z15)
END_ISA

#endif
#endif
