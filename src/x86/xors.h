/* The shorteners of xors_avx2.c and xors_avx512.c. */
#ifndef HOTLOOP_X86_XORS_H
#define HOTLOOP_X86_XORS_H

#include "generic/xors.h"

/* clang-format off */

/* At this width the CRC-64s' rings would not fit on the stack. */
#define EACH_AVX2_SHORTENER(SHORTENER) \
    SHORTENER(avx2, 32, CRC32, CRC32) \
    SHORTENER(avx2, 32, CRC32C, CRC32C) \
    EACH_SMALL_SHORTENER(SHORTENER, avx2, 32)

#define EACH_TERNARY_SHORTENER(SHORTENER) SHORTENER(ternary, 32, CRC32, CRC32_THREE_WAY)

/* Beside CRC-32's, those that beat a multiplier which folds 8 bytes a cycle or fewer. CRC-32C's
 * serves the unreflected models, which the instruction can't. */
#define OTHER_AVX2_NETWORKS(USE) \
    USE(T10DIF, avx2, NETWORK_MIN) \
    USE(CCITT, avx2, NETWORK_MIN) \
    USE(ARC, avx2, NETWORK_MIN) \
    USE(PERIODIC, avx2, PERIODIC_MIN) \
    USE(CRC32C, avx2, LARGE_NETWORK_MIN)

/* clang-format on */

EACH_AVX2_SHORTENER(DECLARE_SHORTENER)
EACH_TERNARY_SHORTENER(DECLARE_SHORTENER)
DECLARE_PERIODIC_SHORTENER(avx2)

#endif
