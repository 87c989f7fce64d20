/* The x86-64 backends. backend.h describes a row. */
#ifndef HOTLOOP_X86_BACKENDS_H
#define HOTLOOP_X86_BACKENDS_H

#include "backend.h"
#include "x86/xors.h"

#ifdef TARGET_IS_X86

enum {
    /* A vector feature's bit also means that the operating system saves its registers. */
    HAS_SSE42 = 1 << 0, /* with SSSE3 and SSE4.1 */
    HAS_PCLMUL = 1 << 1,
    HAS_AVX2 = 1 << 2,   /* with BMI1 and BMI2 */
    HAS_AVX512 = 1 << 3, /* F, VL and BW */
    HAS_VPCLMUL = 1 << 4,

    /* Kinds of CPU. */
    KEEPS_CLOCK_AT_512 = 1 << 5,
    FAST_MULTIPLIER = 1 << 6,      /* one VPCLMULQDQ a cycle at any width, not one in two */
    HALF_RATE_MULTIPLIER = 1 << 7, /* one PCLMULQDQ in two cycles, not one in each */

    FOR_PCLMUL = HAS_SSE42 | HAS_PCLMUL,
    FOR_AVX2 = FOR_PCLMUL | HAS_AVX2,
    FOR_AVX512 = FOR_AVX2 | HAS_AVX512,
    FOR_VPCLMUL256 = FOR_AVX2 | HAS_VPCLMUL,
    FOR_VPCLMUL512 = FOR_AVX512 | HAS_VPCLMUL,
};

#define ISA_AVX2 ISA_SSE42 ",pclmul,avx2,bmi,bmi2"
#define ISA_AVX512 ISA_AVX2 ",avx512f,avx512vl,avx512bw"

#define BUILDS_SSE42 (!IS_SET(HOTLOOP_NO_SSE42))
#define BUILDS_PCLMUL (!IS_SET(HOTLOOP_NO_PCLMUL))
#define BUILDS_AVX512 (!IS_SET(HOTLOOP_NO_AVX512))
#define BUILDS_VPCLMUL256 (!IS_SET(HOTLOOP_NO_VPCLMUL256) && COMPILER_HAS_VPCLMUL)
#define BUILDS_VPCLMUL512 (!IS_SET(HOTLOOP_NO_VPCLMUL512) && COMPILER_HAS_VPCLMUL)
#define BUILDS_AVX2 (BUILDS_PCLMUL || BUILDS_AVX512 || BUILDS_VPCLMUL256 || BUILDS_VPCLMUL512)
#define BUILDS_SSE2_SCANS (BUILDS_SSE42 || BUILDS_AVX2)

/* Ice Lake can run vpclmul512, but that would slow its caller too, so there it ranks second. */
/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512_fast,  vpclmul512_fast, vpclmul512_fast, avx2, FOR_VPCLMUL512, KEEPS_CLOCK_AT_512 | FAST_MULTIPLIER) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512,       vpclmul512,      vpclmul512,      avx2, FOR_VPCLMUL512, KEEPS_CLOCK_AT_512) \
    ROW(x, "vpclmul256", BUILDS_VPCLMUL256, vpclmul256_fast,  vpclmul256_fast, vpclmul256_fast, avx2, FOR_VPCLMUL256, FAST_MULTIPLIER) \
    ROW(x, "vpclmul256", BUILDS_VPCLMUL256, vpclmul256,       vpclmul256,      vpclmul256,      avx2, FOR_VPCLMUL256, 0) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512,       vpclmul512,      vpclmul512,      avx2, FOR_VPCLMUL512, 0) \
    ROW(x, "avx512",     BUILDS_AVX512,     avx512,           avx512,          avx512,          avx2, FOR_AVX512,     0) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul_half_rate, pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       HALF_RATE_MULTIPLIER) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul_avx2,      pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       0) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul,           pclmul,          pclmul,          sse2, FOR_PCLMUL,     0) \
    ROW(x, "sse42",      BUILDS_SSE42,      sse42,            slice4,          slice4,          sse2, HAS_SSE42,      0) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
