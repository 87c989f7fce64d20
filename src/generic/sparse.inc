/* XOR-only reduction, after Sam Russell's Chorba (arXiv 2412.16398).
 *
 * A multiple of P stays one when x is replaced by x^64 or x^256, since squaring is linear over
 * GF(2). Adding it to the message cancels a word and XORs that word into a few later ones, with no
 * table and no multiplier. Only the last `degree` words are left to need a real CRC.
 *
 * The including file supplies
 *
 *   sparse_word                   a type with ^, and sparse_word sparse_load(bytes)
 *   void sparse_beside(work)      work to do with each word, on the ports that XOR leaves idle
 */
#include "generic/loads.h"

/* x^degree + the middle terms + 1. */
struct sparse_multiple {
    size_t degree;
    size_t terms;
    size_t middle[4];
};

/* One turn of the ring, whose slot i holds the word cancelled `degree` words ago. The term x^e
 * adds the word from `degree - e` ago, which is e slots further round. In the last turn nothing is
 * cancelled, so slots that the turn has already rewritten don't count. */
INLINE void sparse_turn(sparse_word *ring, const uint8_t *data,
                        const struct sparse_multiple *multiple, bool last, void *work) {
    size_t slot = 0;
    UNROLLED
    for (size_t wrapped = 0; wrapped <= multiple->terms; wrapped++) {
        const size_t end =
            multiple->degree - (wrapped < multiple->terms ? multiple->middle[wrapped] : 0);
        NOT_UNROLLED
        for (; slot < end; slot++) {
            sparse_word word = sparse_load(data + slot * sizeof word) ^ ring[slot];
            UNROLLED
            for (size_t term = 0; term < multiple->terms; term++) {
                if (term >= wrapped) {
                    word ^= ring[slot + multiple->middle[term]];
                } else if (!last) {
                    word ^= ring[slot + multiple->middle[term] - multiple->degree];
                }
            }
            ring[slot] = word;
            sparse_beside(work);
        }
    }
}

/* Reduces `turns` * degree words, and the state before them, to the `degree` words in ring that
 * give the same CRC from state 0. The state is in message order. */
INLINE void sparse_reduce(sparse_word *ring, uint64_t state, const uint8_t *data, size_t turns,
                          const struct sparse_multiple *multiple, void *work) {
    const uint64_t first_bytes = IS_BIG_ENDIAN ? __builtin_bswap64(state) : state;
    memset(ring, 0, multiple->degree * sizeof *ring);
    memcpy(ring, &first_bytes, sizeof first_bytes);
    for (; turns > 1; turns--, data += multiple->degree * sizeof *ring) {
        sparse_turn(ring, data, multiple, false, work);
    }
    sparse_turn(ring, data, multiple, true, work);
}
