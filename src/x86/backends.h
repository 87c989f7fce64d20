/* The x86 instruction sets. backend.h describes a row. */
#ifndef HOTLOOP_X86_BACKENDS_H
#define HOTLOOP_X86_BACKENDS_H

#include "backend.h"
#include "x86/xors.h"

#ifdef TARGET_IS_X86
#include "x86/tunings.h"

enum {
    /* A vector feature's bit also means that the operating system saves its registers. */
    HAS_SSE42 = 1 << 0, /* with SSSE3 and SSE4.1 */
    HAS_PCLMUL = 1 << 1,
    HAS_AVX2 = 1 << 2,   /* with BMI1 and BMI2 */
    HAS_AVX512 = 1 << 3, /* F, VL and BW */
    HAS_VPCLMUL = 1 << 4,

    FOR_PCLMUL = HAS_SSE42 | HAS_PCLMUL,
    FOR_AVX2 = FOR_PCLMUL | HAS_AVX2,
    FOR_AVX512 = FOR_AVX2 | HAS_AVX512,
    FOR_VPCLMUL256 = FOR_AVX2 | HAS_VPCLMUL,
    FOR_VPCLMUL512 = FOR_AVX512 | HAS_VPCLMUL,
};

#define ISA_AVX2 ISA_SSE42 ",pclmul,avx2,bmi,bmi2"
#define ISA_AVX512 ISA_AVX2 ",avx512f,avx512vl,avx512bw"

#define MAY_USE_AVX2 (IS_X86_64 && FLAGS_ALLOW_VECTORS && !IS_SET(HOTLOOP_NO_AVX2))

/* Configuring doesn't report the other rows as left out. */
#define IS_MEANT_FOR_TARGET(needs) (IS_X86_64 || !((needs)&HAS_AVX2))

#define BUILDS_SSE42 (FLAGS_ALLOW_VECTORS && !IS_SET(HOTLOOP_NO_SSE42))
#define BUILDS_PCLMUL (FLAGS_ALLOW_VECTORS && !IS_SET(HOTLOOP_NO_PCLMUL))
#define BUILDS_AVX512 (MAY_USE_AVX2 && !IS_SET(HOTLOOP_NO_AVX512))
#define BUILDS_VPCLMUL256 (MAY_USE_AVX2 && !IS_SET(HOTLOOP_NO_VPCLMUL256) && COMPILER_HAS_VPCLMUL)
#define BUILDS_VPCLMUL512 (MAY_USE_AVX2 && !IS_SET(HOTLOOP_NO_VPCLMUL512) && COMPILER_HAS_VPCLMUL)
#define BUILDS_PCLMUL_AVX (MAY_USE_AVX2 && BUILDS_PCLMUL)
#define BUILDS_AVX2 (BUILDS_PCLMUL_AVX || BUILDS_AVX512 || BUILDS_VPCLMUL256 || BUILDS_VPCLMUL512)
#define BUILDS_SSE2_SCANS (BUILDS_SSE42 || BUILDS_PCLMUL || BUILDS_AVX2)

#define BUILDS_ICE_LAKE (BUILDS_VPCLMUL256 && BUILDS_AVX512)

/* The row of a tuning, for each set. A file of its name compiles that, but for avx512_vpclmul,
 * which is avx512 with vpclmul256's short models. */
/* clang-format off */
#define SET_vpclmul512(ROW, x, tuning)      ROW(x, "vpclmul512", BUILDS_VPCLMUL512, tuning, vpclmul512,      vpclmul512,      avx2, FOR_VPCLMUL512, tuning)
#define SET_vpclmul512_long(ROW, x, tuning) ROW(x, "vpclmul512", BUILDS_VPCLMUL512, tuning, vpclmul512_long, vpclmul512_long, avx2, FOR_VPCLMUL512, tuning)
#define SET_vpclmul256(ROW, x, tuning)      ROW(x, "vpclmul256", BUILDS_VPCLMUL256, tuning, vpclmul256,      vpclmul256,      avx2, FOR_VPCLMUL256, tuning)
#define SET_avx512_vpclmul(ROW, x, tuning)  ROW(x, "vpclmul256", BUILDS_ICE_LAKE,   tuning, avx512,          vpclmul256,      avx2, FOR_VPCLMUL512, tuning)
#define SET_avx512(ROW, x, tuning)          ROW(x, "avx512",     BUILDS_AVX512,     tuning, avx512,          avx512,          avx2, FOR_AVX512,     tuning)
#define SET_pclmul_avx2(ROW, x, tuning)     ROW(x, "pclmul",     BUILDS_PCLMUL_AVX, tuning, pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       tuning)
#define SET_pclmul(ROW, x, tuning)          ROW(x, "pclmul",     BUILDS_PCLMUL,     tuning, pclmul,          pclmul,          sse2, FOR_PCLMUL,     tuning)
#define SET_sse42(ROW, x, tuning)           ROW(x, "sse42",      BUILDS_SSE42,      tuning, slice4,          slice4,          sse2, HAS_SSE42,      tuning)
/* clang-format on */

#define EACH_BACKEND(ROW, x) ROWS_OF_TUNINGS(ROW, x)
EACH_BACKEND(DECLARE_KERNELS, )
EACH_TUNING(DECLARE_LONG_KERNELS, )

/* An x86 CPU_ID has one of these, and the family and the model as a byte each. INTEL_SMALL is for a
 * CPU that says that it has only small cores. */
enum { OTHER_VENDOR, INTEL, INTEL_SMALL, AMD, HYGON, ZHAOXIN };
#define CPU_TABLE "x86/cpus.inc"

#endif
#endif
