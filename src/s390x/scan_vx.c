/* The scans on the vector facility. */
#include "s390x/backends.h"

#ifdef TARGET_IS_S390X
#if BUILDS_VGFM

#define SCAN_PRIMITIVES "s390x/chunk_scan.h"
#define CHUNK_BYTES 16

BEGIN_ISA(Z13_FEATURES)
#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(vx, word)
END_ISA

#endif
#endif
