/* The scans on NEON. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#if BUILDS_NEON_SCANS

#define SCAN_PRIMITIVES "arm64/chunk_scan.h"
#define CHUNK_BYTES 16

#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(neon, word)

#endif
#endif
