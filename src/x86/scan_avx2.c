/* The scans on AVX2. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_AVX2
#include "x86/avx_intrinsics.h"

#define SCAN_PRIMITIVES "x86/chunk_scan.h"
#define CHUNK_BYTES 32

BEGIN_ISA(ISA_AVX2)
#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(avx2, sse2)
END_ISA

#endif
#endif
