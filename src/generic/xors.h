/* The shorteners of xors.c, which run on every CPU of the target. */
#ifndef HOTLOOP_GENERIC_XORS_H
#define HOTLOOP_GENERIC_XORS_H

#include "kernels/shortener.h"

/* With 64-bit words in pairs of registers, all but the smallest networks spill, and lose to tables
 * (32-bit x86 on Zen 3). */
#define HAS_FEW_REGISTERS (BASELINE_CHUNK_BYTES == 8 && UINTPTR_MAX <= UINT32_MAX)

/* The shorteners for a kind of register, and the NETWORKS of a backend that has only tables. */
/* clang-format off */
#define EACH_16_BIT_SHORTENER(SHORTENER, xors, bytes) \
    SHORTENER(xors, bytes, T10DIF, T10DIF) \
    SHORTENER(xors, bytes, CCITT, CCITT) \
    SHORTENER(xors, bytes, ARC, ARC)
#define TABLE_NETWORKS16(USE, xors) \
    USE(T10DIF, xors, TABLES_NETWORK16_MIN) \
    USE(CCITT, xors, TABLES_NETWORK16_MIN) \
    USE(ARC, xors, TABLES_NETWORK16_MIN) \
    USE(PERIODIC, xors, TABLES_NETWORK16_MIN)

#define CRC64_ON_8(name) name
#define CRC64_ON_16(name) name##_HALVED
#define CRC64_FROM_8 TABLES_SPARSE_NETWORK_MIN
#define CRC64_FROM_16 TABLES_HALVED_NETWORK_MIN

#define EACH_SHORTENER(SHORTENER, xors, bytes) \
    SHORTENER(xors, bytes, CRC32, CRC32) \
    SHORTENER(xors, bytes, CRC32C, CRC32C) \
    CALL(SHORTENER, xors, bytes, NVME, PASTE(CRC64_ON_, bytes)(NVME)) \
    CALL(SHORTENER, xors, bytes, XZ, PASTE(CRC64_ON_, bytes)(XZ)) \
    EACH_16_BIT_SHORTENER(SHORTENER, xors, bytes)
#define TABLE_NETWORKS(USE, xors, bytes) \
    USE(CRC32, xors, TABLES_NETWORK32_MIN) \
    USE(CRC32C, xors, TABLES_NETWORK32_MIN) \
    USE(NVME, xors, PASTE(CRC64_FROM_, bytes)) \
    USE(XZ, xors, PASTE(CRC64_FROM_, bytes)) \
    TABLE_NETWORKS16(USE, xors)

#if HAS_FEW_REGISTERS
#define EACH_BASELINE_SHORTENER(SHORTENER) \
    SHORTENER(baseline, BASELINE_CHUNK_BYTES, CRC32, CRC32_SPARSE) \
    SHORTENER(baseline, BASELINE_CHUNK_BYTES, CRC32C, CRC32C_SPARSE) \
    EACH_16_BIT_SHORTENER(SHORTENER, baseline, BASELINE_CHUNK_BYTES)
#define BASELINE_NETWORKS(USE) \
    USE(CRC32, baseline, TABLES_SPARSE_NETWORK_MIN) \
    USE(CRC32C, baseline, TABLES_SPARSE_NETWORK_MIN) \
    TABLE_NETWORKS16(USE, baseline)
#else
#define EACH_BASELINE_SHORTENER(SHORTENER) EACH_SHORTENER(SHORTENER, baseline, BASELINE_CHUNK_BYTES)
#define BASELINE_NETWORKS(USE) TABLE_NETWORKS(USE, baseline, BASELINE_CHUNK_BYTES)
#endif
/* clang-format on */

EACH_BASELINE_SHORTENER(DECLARE_SHORTENER)
DECLARE_PERIODIC_SHORTENER(baseline)

#endif
