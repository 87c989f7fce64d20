/* What the kernels need to know about a polynomial. docs/internals.md derives the maths.
 *
 * A CRC of width w and polynomial P runs as a 64-bit CRC with G = P * x^(64-w). Its state has the
 * highest power in bit 0 if the CRC is reflected, and in bit 63 if not.
 *
 * K(n) is the factor that moves a value n bytes on: x^(8n) mod G. In reflected order a carry-less
 * product gains a factor x, so there K(n) is x^(8n-1).
 */
#ifndef HOTLOOP_CONSTANTS_H
#define HOTLOOP_CONSTANTS_H

#include "target.h"

/* Polynomials with a name, written as the catalogue writes them. */
#define POLY_ARC UINT64_C(0x8005)
#define POLY_CCITT UINT64_C(0x1021)
#define POLY_T10DIF UINT64_C(0x8bb7)
#define POLY_CRC32C UINT64_C(0x1edc6f41)
#define POLY_CRC32 UINT64_C(0x04c11db7)
#define POLY_CRC64_NVME UINT64_C(0xad93d23594c93659)
#define POLY_CRC64_XZ UINT64_C(0x42f0e1eba9ea3693)

enum { SLICE_BYTES = 4, BRAIDS = 4 };

/* [WORD_TABLES + n][b] is the state after byte b and n zero bytes; [BRAID_TABLES + n][b], after the
 * other braids' words as well. Entries are in message order: the low byte meets the next byte of
 * the message. For unreflected CRCs that is the state byte-swapped, so one loop serves both orders.
 */
enum { WORD_TABLES = 0, BRAID_TABLES = SLICE_BYTES, SLICE_TABLES = 2 * SLICE_BYTES };

struct tables64 {
    uint64_t table[SLICE_TABLES][256];
};

/* The built-in 32-bit CRCs take half the cache. Their word tables and braid tables are apart, so
 * that firmware can link the first alone. */
struct tables32 {
    uint32_t table[SLICE_BYTES][256];
};

enum { NEAR_MAX = 1024, NEAR_COLUMNS = NEAR_MAX / 8 };

/* [i][digit] is K(digit * 16^i), or its inverse, modulo P. */
struct far_powers {
    uint64_t by_digit[16][16];
};

/* Which XOR method a polynomial has. Those before PERIODIC are in networks.h. */
enum network {
    NO_NETWORK,
    NETWORK_CRC32,
    NETWORK_CRC32C,
    NETWORK_T10DIF,
    NETWORK_CCITT,
    NETWORK_ARC,
    NETWORK_NVME,
    NETWORK_XZ,
    NETWORK_PERIODIC,
};

enum { PERIOD_MAX = 256 };

struct constants {
    uint64_t near[8][NEAR_COLUMNS]; /* [i % 8][i / 8] is K(NEAR_MAX - i) */
    uint64_t quotient;      /* floor(x^128 / G) less its top term; reflected: floor(x^127 / G) */
    uint64_t divisor;       /* G less its top term; reflected: floor(G / x) */
    uint64_t constant_term; /* all ones if G has one, which takes width 64 */
    uint64_t poly;          /* G less its top term, unreflected */
    const struct tables64 *tables; /* NULL for CRC-32C and CRC-32, which have tables32 */
    bool reflected;
    enum network network;
    size_t period; /* if it is PERIODIC: the most bytes L, up to PERIOD_MAX, with x^(8L) = 1 modulo
                      P */
    struct far_powers forward;
    struct far_powers backward;
};

enum { MERGE_LOW = 512, MERGE_HIGH = 128 };

/* For a reflected 32-bit P: x^(64n - 33) mod P, which moves a stream's state n words on. The
 * carry-less product supplies one x, and the CRC instruction that reduces it x^32. */
struct merge_powers {
    uint32_t low[MERGE_LOW];   /* n = index */
    uint32_t high[MERGE_HIGH]; /* n = index * MERGE_LOW */
};

/* derive.c */
INTERNAL void hotloop_derive_constants(struct constants *constants, struct tables64 *tables,
                                       unsigned width, uint64_t poly, bool reflected);
INTERNAL void hotloop_derive_slicing(struct tables64 *tables);
INTERNAL void hotloop_derive_merge(struct merge_powers *powers, uint64_t poly);

/* tables.c */
INTERNAL const struct constants hotloop_constants_crc32c;
INTERNAL const struct constants hotloop_constants_crc32;
INTERNAL const struct constants hotloop_constants_crc64_nvme;
INTERNAL const struct constants hotloop_constants_crc64_xz;
INTERNAL const struct tables64 hotloop_tables_crc64_nvme, hotloop_tables_crc64_xz;
INTERNAL const struct tables32 hotloop_word_tables_crc32c, hotloop_braid_tables_crc32c;
INTERNAL const struct tables32 hotloop_word_tables_crc32, hotloop_braid_tables_crc32;
INTERNAL const struct tables32 hotloop_word_tables_pg_legacy, hotloop_braid_tables_pg_legacy;
INTERNAL const struct merge_powers hotloop_merge_crc32c;
INTERNAL const struct merge_powers hotloop_merge_crc32;

#endif
