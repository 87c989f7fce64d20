/* The scans on NEON. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_NEON_SCANS

#define CHUNK_PRIMITIVES "arm64/chunk.h"

#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(neon, word)

#endif
#endif
