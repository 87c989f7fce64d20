/* XOR-only reduction, after Sam Russell's Chorba (arXiv 2412.16398).
 *
 * A multiple of P stays one when x is replaced by x^64, since squaring is linear over GF(2). Adding
 * it to the message cancels a word and XORs that word into a few later ones, with no table and no
 * multiplier. Only the last `degree` words are left to need a real CRC.
 */
#ifndef HOTLOOP_GENERIC_SPARSE_H
#define HOTLOOP_GENERIC_SPARSE_H

#include "generic/loads.h"

enum { SPARSE_DEGREE_MAX = 300, SPARSE_TERMS_MAX = 4 };

/* x^degree + the middle terms + 1. */
struct sparse_multiple {
    size_t degree;
    size_t terms;
    size_t middle[SPARSE_TERMS_MAX];
};

static const struct sparse_multiple sparse_crc32 = {300, 3, {155, 117, 89}};
static const struct sparse_multiple sparse_crc32c = {209, 4, {144, 54, 39, 14}};

INLINE uint64_t sparse_load(const uint8_t *data, size_t index) {
    uint64_t word;
    memcpy(&word, (const uint8_t *)__builtin_assume_aligned(data, 8) + 8 * index, sizeof word);
    return word;
}

/* One turn of the ring, whose slot i holds the word cancelled `degree` words ago. The term x^e
 * adds the word from `degree - e` ago, which is e slots further round. In the last turn nothing is
 * cancelled, so slots that the turn has already rewritten don't count. */
INLINE void sparse_turn(uint64_t *ring, const uint8_t *data, const struct sparse_multiple *multiple,
                        bool last) {
    size_t slot = 0;
    UNROLLED
    for (size_t wrapped = 0; wrapped <= multiple->terms; wrapped++) {
        const size_t end =
            multiple->degree - (wrapped < multiple->terms ? multiple->middle[wrapped] : 0);
        for (; slot < end; slot++) {
            uint64_t word = sparse_load(data, slot) ^ ring[slot];
            UNROLLED
            for (size_t term = 0; term < multiple->terms; term++) {
                if (term >= wrapped) {
                    word ^= ring[slot + multiple->middle[term]];
                } else if (!last) {
                    word ^= ring[slot + multiple->middle[term] - multiple->degree];
                }
            }
            ring[slot] = word;
        }
    }
}

/* Reduces `turns` * degree aligned words, at least two turns, and the state before them, to the
 * `degree` words in ring that give the same CRC from state 0. */
INLINE void sparse_reduce(uint64_t *ring, uint64_t state, const uint8_t *data, size_t turns,
                          const struct sparse_multiple *multiple) {
    memset(ring, 0, multiple->degree * sizeof *ring);
    ring[0] = IS_BIG_ENDIAN ? __builtin_bswap64(state) : state;
    for (; turns > 1; turns--, data += multiple->degree * sizeof *ring) {
        sparse_turn(ring, data, multiple, false);
    }
    sparse_turn(ring, data, multiple, true);
}

#endif
