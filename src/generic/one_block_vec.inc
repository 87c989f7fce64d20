/* The `vec` of weigh.inc, for CPUs whose widest multiply is one block. The including file supplies
 * the block primitives and block_xor3(a, b, c). */
typedef block vec;

enum { VEC_BYTES = 16 };

#define vec_load block_load
#define vec_load_words block_load_words
#define vec_xor block_xor
#define vec_and block_and
#define vec_swap block_swap
#define vec_repeat(b) (b)
#define vec_first(b) (b)
#define vec_sum(v) (v)

INLINE void vec_store(uint8_t *bytes, vec v) {
    __builtin_memcpy(bytes, &v, sizeof v);
}

INLINE vec vec_multiply_add(vec words, vec weights, vec sum) {
    return block_xor3(sum, block_multiply_low(words, weights), block_multiply_high(words, weights));
}
