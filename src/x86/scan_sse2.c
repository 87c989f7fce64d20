/* The scans on SSE2. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_SSE2_SCANS
#include "x86/sse_intrinsics.h"

#define SCAN_PRIMITIVES "x86/chunk_scan.h"
#define CHUNK_BYTES 16

BEGIN_ISA("sse2")
#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(sse2, word)
END_ISA

#endif
#endif
