/* The shorteners of xors_avx2.c. */
#ifndef HOTLOOP_X86_XORS_H
#define HOTLOOP_X86_XORS_H

#include "generic/xors.h"

/* clang-format off */

/* At this width the CRC-64s' rings would not fit on the stack. CRC-32C has its instruction. */
#define EACH_AVX2_SHORTENER(SHORTENER) \
    SHORTENER(avx2, 32, CRC32, CRC32) \
    EACH_16_BIT_SHORTENER(SHORTENER, avx2, 32)

/* clang-format on */

EACH_AVX2_SHORTENER(DECLARE_SHORTENER)
DECLARE_PERIODIC_SHORTENER(avx2)

#endif
