/* The intrinsics of SSE, AVX2 and AVX-512. Include it before BEGIN_ISA. */
#ifndef HOTLOOP_X86_AVX_INTRINSICS_H
#define HOTLOOP_X86_AVX_INTRINSICS_H

#include "target.h"

#include "x86/sse_intrinsics.h"

#include <immintrin.h>

/* Each needs the ones before it. */
/* clang-format off */
#if IMMINTRIN_FOLLOWS_FLAGS
#include <avxintrin.h>
#include <avx2intrin.h>
#include <avx512fintrin.h>
#include <avx512vlintrin.h>
#include <avx512bwintrin.h>
#include <vpclmulqdqintrin.h>
#endif
/* clang-format on */

/* The truth table of a ^ b ^ c, for ternary logic. */
#define XOR3 0x96

#endif
