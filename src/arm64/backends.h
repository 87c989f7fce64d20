/* The Arm64 instruction sets. backend.h describes a row. */
#ifndef HOTLOOP_ARM64_BACKENDS_H
#define HOTLOOP_ARM64_BACKENDS_H

#include "backend.h"
#include "generic/xors.h"

#ifdef TARGET_IS_ARM64
#include "arm64/tunings.h"

enum {
    HAS_CRC = 1 << 0,
    HAS_NEON = 1 << 1,
    HAS_PMULL = 1 << 2,
    HAS_EOR3 = 1 << 3, /* from the SHA3 extension */

    FOR_PMULL = HAS_CRC | HAS_NEON | HAS_PMULL,
};

INLINE uint32_t instruction_bits(bool crc, bool neon, bool pmull, bool sha3) {
    return (crc ? HAS_CRC : 0U) | (neon ? HAS_NEON : 0U) | (pmull ? HAS_PMULL : 0U) |
           (sha3 ? HAS_EOR3 : 0U);
}

/* An Arm64 CPU_ID has the implementer and the part number of MIDR_EL1. */
enum { ARM = 0x41, QUALCOMM = 0x51 };
#define CPU_TABLE "arm64/cpus.inc"

/* cores.c: the CPU_ID of the machine's big cores, or 0 if the system doesn't say. */
INTERNAL uint32_t hotloop_id_of_big_cores(void);

#define BUILDS_ARMV8_CRC (!IS_SET(HOTLOOP_NO_ARMV8_CRC))
#define BUILDS_ARMV8_PMULL (!IS_SET(HOTLOOP_NO_ARMV8_PMULL) && FLAGS_ALLOW_VECTORS)
#define BUILDS_ARMV8_EOR3 (!IS_SET(HOTLOOP_NO_ARMV8_EOR3) && FLAGS_ALLOW_VECTORS)
#define BUILDS_CRC_NEON (BUILDS_ARMV8_CRC && FLAGS_ALLOW_VECTORS)
#define BUILDS_NEON_SCANS (BUILDS_CRC_NEON || BUILDS_ARMV8_PMULL || BUILDS_ARMV8_EOR3)

/* The row of a tuning, for each set. pmull_beside_eor3 is pmull on a core that has EOR3 but gains
 * nothing by it, and crc32_alone is crc32 without NEON's scans. */
/* clang-format off */
#define SET_eor3(ROW, x, tuning)              ROW(x, "armv8-eor3",  BUILDS_ARMV8_EOR3,  tuning, tuning, armv8_eor3,  neon, FOR_PMULL | HAS_EOR3, tuning)
#define SET_pmull_beside_eor3(ROW, x, tuning) ROW(x, "armv8-eor3",  BUILDS_ARMV8_EOR3,  tuning, tuning, armv8_pmull, neon, FOR_PMULL | HAS_EOR3, tuning)
#define SET_pmull(ROW, x, tuning)             ROW(x, "armv8-pmull", BUILDS_ARMV8_PMULL, tuning, tuning, armv8_pmull, neon, FOR_PMULL,            tuning)
#define SET_crc32(ROW, x, tuning)             ROW(x, "armv8-crc",   BUILDS_CRC_NEON,    tuning, tuning, slice4,      neon, HAS_CRC | HAS_NEON,   tuning)
#define SET_crc32_alone(ROW, x, tuning)       ROW(x, "armv8-crc",   BUILDS_ARMV8_CRC,   tuning, tuning, slice4,      word, HAS_CRC,              tuning)
/* clang-format on */

#define EACH_BACKEND(ROW, x) ROWS_OF_TUNINGS(ROW, x)
EACH_BACKEND(DECLARE_KERNELS, )
EACH_TUNING(DECLARE_LONG_KERNELS, )

#endif
#endif
