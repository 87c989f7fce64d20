/* The scans on NEON, whose intrinsics are Arm64's. */
#include "arm/backends.h"

#ifdef TARGET_IS_ARM
#if BUILDS_ANY_NEON
#include <arm_neon.h>

#define SCAN_PRIMITIVES "arm64/chunk_scan.h"
#define CHUNK_BYTES 16

BEGIN_ISA(ISA_NEON)
#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(neon, word)
END_ISA

#endif
#endif
