/* The backends of 32-bit Arm. backend.h describes a row. */
#ifndef HOTLOOP_ARM_BACKENDS_H
#define HOTLOOP_ARM_BACKENDS_H

#include "backend.h"
#include "generic/xors.h"

#ifdef TARGET_IS_ARM

enum {
    HAS_NEON = 1 << 0,
    HAS_CRC = 1 << 1,
    HAS_PMULL = 1 << 2,

    FOR_CRC = HAS_NEON | HAS_CRC,
    FOR_PMULL = FOR_CRC | HAS_PMULL,
};

#define BUILDS_NEON (!IS_SET(HOTLOOP_NO_NEON) && FLAGS_ALLOW_VECTORS)
#define BUILDS_ARMV8_CRC (!IS_SET(HOTLOOP_NO_ARMV8_CRC) && FLAGS_ALLOW_VECTORS)
#define BUILDS_ARMV8_PMULL (!IS_SET(HOTLOOP_NO_ARMV8_PMULL) && FLAGS_ALLOW_VECTORS)
#define BUILDS_ANY_NEON (BUILDS_NEON || BUILDS_ARMV8_CRC || BUILDS_ARMV8_PMULL)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "armv8-pmull", BUILDS_ARMV8_PMULL, arm_pmull, arm_pmull, arm_pmull, neon, FOR_PMULL, cortex_a76) \
    ROW(x, "armv8-crc",   BUILDS_ARMV8_CRC,   arm_crc,   arm_crc,   arm_neon,  neon, FOR_CRC,   cortex_a72) \
    ROW(x, "neon",        BUILDS_NEON,        arm_neon,  arm_neon,  arm_neon,  neon, HAS_NEON,  armv7) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

/* xors_neon.c */
EACH_SHORTENER(DECLARE_SHORTENER, neon, 16)
DECLARE_PERIODIC_SHORTENER(neon)

#endif
#endif
