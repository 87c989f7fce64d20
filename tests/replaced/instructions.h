/* Force-included into the wide kernels, so that their unchanged source runs on any CPU with AVX2
 * and PCLMULQDQ: SIMDe does VPCLMULQDQ and AVX-512 lane by lane. */
#ifndef TESTS_REPLACED_INSTRUCTIONS_H
#define TESTS_REPLACED_INSTRUCTIONS_H

#include <immintrin.h>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <simde/x86/clmul.h>

/* Debian's SIMDe lacks these two. */
#undef _mm512_zextsi128_si512
#define _mm512_zextsi128_si512(b) simde_mm512_inserti32x4(simde_mm512_setzero_si512(), b, 0)
#undef _mm512_alignr_epi8
#define _mm512_alignr_epi8(a, b, bytes)                                                            \
    simde_mm512_inserti64x4(                                                                       \
        simde_mm512_castsi256_si512(_mm256_alignr_epi8(simde_mm512_castsi512_si256(a),             \
                                                       simde_mm512_castsi512_si256(b), bytes)),    \
        _mm256_alignr_epi8(simde_mm512_extracti64x4_epi64(a, 1),                                   \
                           simde_mm512_extracti64x4_epi64(b, 1), bytes),                           \
        1)

#endif
