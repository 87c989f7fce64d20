/* The shorteners of xors.c, which run on every CPU of the target. */
#ifndef HOTLOOP_GENERIC_XORS_H
#define HOTLOOP_GENERIC_XORS_H

#include "kernels/shortener.h"

/* With 64-bit words in pairs of registers, all but the smallest networks spill, and lose to tables
 * (32-bit x86 on Zen 3). */
#define HAS_FEW_REGISTERS (BASELINE_LANE_BYTES == 8 && UINTPTR_MAX <= UINT32_MAX)

/* clang-format off */
#if HAS_FEW_REGISTERS
#define EACH_LARGE_SHORTENER(SHORTENER) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, CRC32, CRC32_SPARSE) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, CRC32C, CRC32C_SPARSE)
#else
#define EACH_LARGE_SHORTENER(SHORTENER) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, CRC32, CRC32) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, CRC32C, CRC32C) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, NVME, NVME) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, XZ, XZ)
#endif

#define EACH_BASELINE_SHORTENER(SHORTENER) \
    EACH_LARGE_SHORTENER(SHORTENER) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, T10DIF, T10DIF) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, CCITT, CCITT) \
    SHORTENER(baseline, BASELINE_LANE_BYTES, ARC, ARC)
/* clang-format on */

EACH_BASELINE_SHORTENER(DECLARE_SHORTENER)
DECLARE_PERIODIC_SHORTENER(baseline)

#endif
