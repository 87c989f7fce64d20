/* The x86-64 feature bits, and what the architecture's files share. */
#ifndef HOTLOOP_X86_H
#define HOTLOOP_X86_H

#include "resolver.h"

/* A vector feature's bit also means that the operating system saves its registers. */
enum {
    HAS_SSE42 = 1 << 0, /* with SSSE3 and SSE4.1 */
    HAS_PCLMUL = 1 << 1,
    HAS_AVX2 = 1 << 2,   /* with BMI1 and BMI2 */
    HAS_AVX512 = 1 << 3, /* F, VL and BW */
    HAS_VPCLMUL = 1 << 4,
    HAS_FAST_512 = 1 << 5,        /* 512-bit code doesn't lower the clock */
    HAS_FAST_MULTIPLIER = 1 << 6, /* one VPCLMULQDQ a cycle at any width, not one in two */
};

INLINE bool has_fast_multiplier(void) {
    return atomic_load_explicit(&hotloop_features, memory_order_relaxed) & HAS_FAST_MULTIPLIER;
}

INTERNAL const struct backend hotloop_backend_sse42;
INTERNAL const struct backend hotloop_backend_pclmul;
INTERNAL const struct backend hotloop_backend_pclmul_avx2;
INTERNAL const struct backend hotloop_backend_avx512;
INTERNAL const struct backend hotloop_backend_vpclmul256;
INTERNAL const struct backend hotloop_backend_vpclmul512;

DECLARE_SCANS(sse2);
DECLARE_SCANS(avx2);

/* vpclmul512_long.c */
INTERNAL update_kernel hotloop_fold_512;
INTERNAL copy_kernel hotloop_copy_512;
INTERNAL uint32_t hotloop_streamed_512(uint32_t state, const uint8_t *data, size_t size);

#endif
