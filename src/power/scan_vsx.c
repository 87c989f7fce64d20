/* The scans on POWER8. */
#include "power/backends.h"

#ifdef TARGET_IS_POWER
#if BUILDS_VPMSUM

#define SCAN_PRIMITIVES "power/chunk_scan.h"
#define CHUNK_BYTES 16
#define HAS_POWER9_INSTRUCTIONS 0

BEGIN_ISA(POWER8_FEATURES)
#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(vsx, word)
END_ISA

#endif
#endif
