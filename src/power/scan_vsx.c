/* The scans on POWER8. */
#include "power/backends.h"

#ifdef TARGET_IS_POWER
#if BUILDS_VPMSUM

#define CHUNK_PRIMITIVES "power/chunk.h"
#define HAS_POWER9_INSTRUCTIONS 0

BEGIN_ISA(POWER8_FEATURES)
#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(vsx, word)
END_ISA

#endif
#endif
