/* CRC-32's three-way network for Skylake-SP, on 256 bits, at which XORs leave the clock alone. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_AVX512
#include "x86/avx_intrinsics.h"

#define LANE_PRIMITIVES "x86/lane.h"
#define LANE_BYTES 32
#define HAS_TERNARY_LOGIC 1

BEGIN_ISA(ISA_AVX512)
#include "kernels/xor_kernels.h"
EACH_TERNARY_SHORTENER(DEFINE_SHORTENER)
END_ISA

#endif
#endif
