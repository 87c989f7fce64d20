/* The Arm64 backends. backend.h describes a row. */
#ifndef HOTLOOP_ARM64_BACKENDS_H
#define HOTLOOP_ARM64_BACKENDS_H

#include "backend.h"
#include "generic/xors.h"

#ifdef TARGET_IS_ARM64

enum {
    HAS_CRC = 1 << 0,
    HAS_PMULL = 1 << 1,
    HAS_EOR3 = 1 << 2, /* part of the SHA3 extension */
    HAS_NEON = 1 << 3,

    ALL_IN_ORDER = 1 << 4, /* a kind of CPU */

    FOR_PMULL = HAS_CRC | HAS_NEON | HAS_PMULL,
};

INLINE uint32_t instruction_bits(bool crc, bool neon, bool pmull, bool sha3) {
    return (crc ? HAS_CRC : 0U) | (neon ? HAS_NEON : 0U) | (pmull ? HAS_PMULL : 0U) |
           (sha3 ? HAS_EOR3 : 0U);
}

/* cores.c */
INTERNAL bool hotloop_all_cores_are_in_order(void);

#define BUILDS_ARMV8_CRC (!IS_SET(HOTLOOP_NO_ARMV8_CRC))
#define BUILDS_ARMV8_PMULL (!IS_SET(HOTLOOP_NO_ARMV8_PMULL) && FLAGS_ALLOW_VECTORS)
#define BUILDS_ARMV8_EOR3 (!IS_SET(HOTLOOP_NO_ARMV8_EOR3) && FLAGS_ALLOW_VECTORS)
#define BUILDS_CRC_NEON (BUILDS_ARMV8_CRC && FLAGS_ALLOW_VECTORS)
#define BUILDS_NEON_SCANS (BUILDS_CRC_NEON || BUILDS_ARMV8_PMULL || BUILDS_ARMV8_EOR3)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "armv8-eor3",  BUILDS_ARMV8_EOR3,  armv8_in_order, armv8_in_order, armv8_in_order, neon, FOR_PMULL | HAS_EOR3, ALL_IN_ORDER) \
    ROW(x, "armv8-eor3",  BUILDS_ARMV8_EOR3,  armv8_eor3,     armv8_eor3,     armv8_eor3,     neon, FOR_PMULL | HAS_EOR3, 0) \
    ROW(x, "armv8-pmull", BUILDS_ARMV8_PMULL, armv8_in_order, armv8_in_order, armv8_in_order, neon, FOR_PMULL,            ALL_IN_ORDER) \
    ROW(x, "armv8-pmull", BUILDS_ARMV8_PMULL, armv8_pmull,    armv8_pmull,    armv8_pmull,    neon, FOR_PMULL,            0) \
    ROW(x, "armv8-crc",   BUILDS_CRC_NEON,    armv8_crc,      armv8_crc,      slice4,         neon, HAS_CRC | HAS_NEON,   0) \
    ROW(x, "armv8-crc",   BUILDS_ARMV8_CRC,   armv8_crc,      armv8_crc,      slice4,         word, HAS_CRC,              0) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
