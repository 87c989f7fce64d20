#include "x86/x86.h"

enum {
    PCLMUL = HAS_SSE42 | HAS_PCLMUL,
    AVX2 = PCLMUL | HAS_AVX2,
    VPCLMUL512 = AVX2 | HAS_AVX512 | HAS_VPCLMUL,
};

const struct candidate hotloop_candidates[] = {
    {&hotloop_backend_vpclmul512, VPCLMUL512 | HAS_FAST_512},
    {&hotloop_backend_vpclmul256, AVX2 | HAS_VPCLMUL},
    {&hotloop_backend_vpclmul512, VPCLMUL512}, /* Ice Lake runs it, but slows the caller's code */
    {&hotloop_backend_avx512, AVX2 | HAS_AVX512},
    {&hotloop_backend_pclmul_avx2, AVX2},
    {&hotloop_backend_pclmul, PCLMUL},
    {&hotloop_backend_sse42, HAS_SSE42},
    {&hotloop_backend_slice4, 0},
    {NULL, 0},
};
