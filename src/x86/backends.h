/* The x86 backends. backend.h describes a row. */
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

    /* How fast the CPU's core is, which cores.c knows from its model. */
    CLMUL_IN_2 = 1 << 5,      /* it starts a 128-bit multiply at least every second cycle */
    CLMUL_IN_1 = 1 << 6,      /* at least every cycle */
    WIDE_CLMUL_IN_1 = 1 << 7, /* and the wider ones too */
    TWO_CLMULS = 1 << 8,      /* two of those in a cycle */
    THREE_CRCS = 1 << 9,      /* three crc32 in a cycle, not one */
    SLOW_CRC = 1 << 10,       /* one in three cycles or more */
    SLOWEST_CRC = 1 << 11,    /* slower than tables on any size */
    KEEPS_CLOCK = 1 << 13,    /* when it runs 512-bit code */
    IS_ZEN_3 = 1 << 12,       /* the one core on which networks gain by reading ahead */

    FOR_PCLMUL = HAS_SSE42 | HAS_PCLMUL,
    FOR_AVX2 = FOR_PCLMUL | HAS_AVX2,
    FOR_AVX512 = FOR_AVX2 | HAS_AVX512,
    FOR_VPCLMUL256 = FOR_AVX2 | HAS_VPCLMUL,
    FOR_VPCLMUL512 = FOR_AVX512 | HAS_VPCLMUL,
};

#define ISA_AVX2 ISA_SSE42 ",pclmul,avx2,bmi,bmi2"
#define ISA_AVX512 ISA_AVX2 ",avx512f,avx512vl,avx512bw"

#define MAY_USE_AVX2 (IS_X86_64 && FLAGS_ALLOW_VECTORS && !IS_SET(HOTLOOP_NO_AVX2))

#define BUILDS_SSE42 (FLAGS_ALLOW_VECTORS && !IS_SET(HOTLOOP_NO_SSE42))
#define BUILDS_PCLMUL (FLAGS_ALLOW_VECTORS && !IS_SET(HOTLOOP_NO_PCLMUL))
#define BUILDS_AVX512 (MAY_USE_AVX2 && !IS_SET(HOTLOOP_NO_AVX512))
#define BUILDS_VPCLMUL256 (MAY_USE_AVX2 && !IS_SET(HOTLOOP_NO_VPCLMUL256) && COMPILER_HAS_VPCLMUL)
#define BUILDS_VPCLMUL512 (MAY_USE_AVX2 && !IS_SET(HOTLOOP_NO_VPCLMUL512) && COMPILER_HAS_VPCLMUL)
#define BUILDS_PCLMUL_AVX (MAY_USE_AVX2 && BUILDS_PCLMUL)
#define BUILDS_AVX2 (BUILDS_PCLMUL_AVX || BUILDS_AVX512 || BUILDS_VPCLMUL256 || BUILDS_VPCLMUL512)
#define BUILDS_SSE2_SCANS (BUILDS_SSE42 || BUILDS_PCLMUL || BUILDS_AVX2)

/* These two rows mix the kernels of two backends. */
#define BUILDS_CENTAUR (BUILDS_AVX512 && BUILDS_PCLMUL)
#define BUILDS_ICE_LAKE (BUILDS_VPCLMUL256 && BUILDS_AVX512)

/* tests/dispatch/x86_cpus.txt has the kernels that each known CPU gets. Ice Lake can run
 * vpclmul512, but that would slow its caller too, so there it ranks second. */
/* clang-format off */
#if IS_X86_64
#define EACH_BACKEND(ROW, x) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512_fast,  vpclmul512_fast, vpclmul512_fast, avx2, FOR_VPCLMUL512, KEEPS_CLOCK | WIDE_CLMUL_IN_1) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512_zen5,  vpclmul512,      vpclmul512,      avx2, FOR_VPCLMUL512, KEEPS_CLOCK | THREE_CRCS) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512,       vpclmul512,      vpclmul512,      avx2, FOR_VPCLMUL512, KEEPS_CLOCK) \
    ROW(x, "vpclmul256", BUILDS_VPCLMUL256, vpclmul256_dual,  vpclmul256_fast, vpclmul256_fast, avx2, FOR_VPCLMUL256, TWO_CLMULS) \
    ROW(x, "vpclmul256", BUILDS_VPCLMUL256, vpclmul256_fast,  vpclmul256_fast, vpclmul256_fast, avx2, FOR_VPCLMUL256, WIDE_CLMUL_IN_1) \
    ROW(x, "vpclmul256", BUILDS_VPCLMUL256, vpclmul256,       vpclmul256,      vpclmul256,      avx2, FOR_VPCLMUL256, IS_ZEN_3) \
    ROW(x, "vpclmul256", BUILDS_ICE_LAKE,   avx512,           avx512,          vpclmul256_fast, avx2, FOR_VPCLMUL512, CLMUL_IN_1) \
    ROW(x, "vpclmul256", BUILDS_VPCLMUL256, vpclmul256,       vpclmul256_fast, vpclmul256_fast, avx2, FOR_VPCLMUL256, 0) \
    ROW(x, "vpclmul512", BUILDS_VPCLMUL512, vpclmul512,       vpclmul512,      vpclmul512,      avx2, FOR_VPCLMUL512, 0) \
    ROW(x, "avx512",     BUILDS_CENTAUR,    pclmul_half_rate, avx512,          avx512,          avx2, FOR_AVX512,     THREE_CRCS) \
    ROW(x, "avx512",     BUILDS_AVX512,     avx512,           avx512,          avx512,          avx2, FOR_AVX512,     0) \
    ROW(x, "pclmul",     BUILDS_PCLMUL_AVX, pclmul_slow_crc,  pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       SLOW_CRC | CLMUL_IN_2) \
    ROW(x, "pclmul",     BUILDS_PCLMUL_AVX, sse42_slow_crc,   pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       SLOW_CRC) \
    ROW(x, "pclmul",     BUILDS_PCLMUL_AVX, pclmul_avx2,      pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       CLMUL_IN_1) \
    ROW(x, "pclmul",     BUILDS_PCLMUL_AVX, pclmul_half_rate, pclmul_avx2,     pclmul_avx2,     avx2, FOR_AVX2,       0) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     slice4,           pclmul,          pclmul,          sse2, FOR_PCLMUL,     SLOWEST_CRC) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     sse42_slow_crc,   pclmul,          pclmul,          sse2, FOR_PCLMUL,     SLOW_CRC) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul_fused,     pclmul_fused,    pclmul,          sse2, FOR_PCLMUL,     CLMUL_IN_1) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul,           pclmul,          pclmul,          sse2, FOR_PCLMUL,     0) \
    ROW(x, "sse42",      BUILDS_SSE42,      sse42_slow_crc,   slice4,          slice4,          sse2, HAS_SSE42,      SLOW_CRC) \
    ROW(x, "sse42",      BUILDS_SSE42,      sse42,            slice4,          slice4,          sse2, HAS_SSE42,      0) \
    PORTABLE_BACKEND(ROW, x)
#else
#define EACH_BACKEND(ROW, x) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     slice4,           pclmul,          pclmul,          sse2, FOR_PCLMUL,     SLOWEST_CRC) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul_fused,     pclmul,          pclmul,          sse2, FOR_PCLMUL,     CLMUL_IN_2) \
    ROW(x, "pclmul",     BUILDS_PCLMUL,     pclmul,           pclmul,          pclmul,          sse2, FOR_PCLMUL,     0) \
    ROW(x, "sse42",      BUILDS_SSE42,      sse42,            slice4,          slice4,          sse2, HAS_SSE42,      0) \
    PORTABLE_BACKEND(ROW, x)
#endif
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
