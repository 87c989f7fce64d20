/* Long CRC-32 inputs beyond what the multiplier alone allows: it folds the first part while the
 * other vector ports reduce the second by XOR. It comes after fold.inc and reduce.inc, and needs
 * 256-bit XOR. */

typedef uint64_t sparse_word __attribute__((vector_size(32)));

INLINE sparse_word sparse_load(const uint8_t *bytes) {
    sparse_word word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* The ring's segments have odd lengths, so two accumulators take turns by changing places. */
enum { BESIDE_VECTORS = 2 };

struct folding {
    struct fold fold;
    const uint8_t *next;
};

INLINE void sparse_beside(void *work) {
    struct folding *folding = work;
    vec *accumulator = folding->fold.accumulator;
    fold_vector(&folding->fold, 0, folding->next, true);
    const vec newest = accumulator[0];
    accumulator[0] = accumulator[1];
    accumulator[1] = newest;
    folding->next += VEC_BYTES;
}

#include "generic/sparse.inc"

OUT_OF_LINE uint64_t fold_beside_sparse(uint64_t state, const uint8_t *data, size_t size) {
    /* The five-term multiple would need a ring of more than 8 KiB. */
    enum { DEGREE = 203, TURN = DEGREE * sizeof(sparse_word) };
    static const struct sparse_multiple multiple = {DEGREE, 4, {186, 123, 85, 79}};
    const struct constants *constants = &hotloop_constants_crc32;

    /* Plain folding takes what whole turns leave over, which must be enough for its loop. */
    const size_t spare = FOLD_STRIDE + (BESIDE_VECTORS + 1) * VEC_BYTES;
    const size_t turns = (size - spare) / (TURN + DEGREE * VEC_BYTES);
    const size_t folded = (BESIDE_VECTORS + turns * DEGREE) * VEC_BYTES, reduced = turns * TURN;
    const size_t head = size - folded - reduced;
    state = fold_reflected(state, data, head, constants);

    sparse_word ring[DEGREE];
    struct folding folding;
    fold_begin(&folding.fold, BESIDE_VECTORS, state, data + head, constants, true);
    folding.next = data + head + BESIDE_VECTORS * VEC_BYTES;
    sparse_reduce(ring, 0, data + head + folded, turns, &multiple, &folding);
    const vec zero = vec_first(block_twice(0));
    state =
        reduce(fold_end(&folding.fold, BESIDE_VECTORS, 0, zero, constants, true), constants, true);
    return shift_by_digits(state, reduced, &constants->forward, constants, true) ^
           fold_reflected(0, (const uint8_t *)ring, TURN, constants);
}
