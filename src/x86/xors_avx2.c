/* The XOR methods on AVX2. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_AVX2
#include "x86/avx_intrinsics.h"

#define XOR_PRIMITIVES "x86/chunk_xor.h"
#define CHUNK_BYTES 32
#define HAS_TERNARY_LOGIC 0

BEGIN_ISA(ISA_AVX2)
#include "kernels/xor_kernels.h"
EACH_AVX2_SHORTENER(DEFINE_SHORTENER)
DEFINE_PERIODIC_SHORTENER(avx2)
END_ISA

#endif
#endif
