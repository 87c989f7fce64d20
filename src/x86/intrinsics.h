/* Every intrinsic that a backend may use. Include it before BEGIN_ISA. */
#ifndef HOTLOOP_X86_INTRINSICS_H
#define HOTLOOP_X86_INTRINSICS_H

#include "target.h"

/* GCC's header would include <stdlib.h>, for an allocator that hotloop doesn't use. */
#define _MM_MALLOC_H_INCLUDED // NOLINT(bugprone-reserved-identifier)
#include <immintrin.h>

/* Each needs the ones before it. */
/* clang-format off */
#if IMMINTRIN_FOLLOWS_FLAGS
#include <smmintrin.h>
#include <wmmintrin.h>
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
