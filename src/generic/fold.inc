/* The folding body, for every polynomial, bit order and vector width (Gopal et al., "Fast CRC
 * Computation for Generic Polynomials Using PCLMULQDQ Instruction", Intel, 2009).
 *
 * The accumulators stand for all the message so far. Moving one forward by a stride is
 * first * K(stride + 8) + second * K(stride) in each block, which again fits in a block.
 * It comes after weigh.inc. The including file supplies
 *
 *   FOLD_VECTORS     enough accumulators to hide the multiplier's latency
 *   TWO_XORS_EVERY   optional: one in so many uses vec_multiply_add_twice, with no three-way XOR
 */
enum { FOLD_STRIDE = FOLD_VECTORS * VEC_BYTES, FOLD_VECTORS_MAX = 16 };

_Static_assert((int)FOLD_STRIDE <= (int)WEIGH_MAX, "a longer input must fill the accumulators");
_Static_assert(2 * FOLD_STRIDE <= NEAR_MAX, "the accumulators and the rest are weighed together");

struct fold {
    vec accumulator[FOLD_VECTORS_MAX];
    vec step;
};

/* Loads the first stride. */
INLINE void fold_begin(struct fold *fold, size_t vectors, uint64_t state, const uint8_t *data,
                       const struct constants *constants, bool reflected) {
    fold->step = vec_repeat(block_weights(constants, vectors * VEC_BYTES + 8, reflected));
    fold->accumulator[0] = load_with_state(state, data, reflected);
    UNROLLED
    for (size_t index = 1; index < vectors; index++) {
        fold->accumulator[index] = vec_load(data + index * VEC_BYTES, reflected);
    }
}

/* Takes in one vector of the stride at data. */
INLINE void fold_vector(struct fold *fold, size_t index, const uint8_t *data, bool reflected) {
    vec *accumulator = &fold->accumulator[index];
    const vec next = vec_load(data + index * VEC_BYTES, reflected);
#ifdef TWO_XORS_EVERY
    if (index % TWO_XORS_EVERY == TWO_XORS_EVERY - 1) {
        *accumulator = vec_multiply_add_twice(*accumulator, fold->step, next);
        return;
    }
#endif
    *accumulator = vec_multiply_add(*accumulator, fold->step, next);
}

/* Adds the accumulators, which end `rest` bytes before the message does, to sum. */
INLINE block fold_end(const struct fold *fold, size_t vectors, size_t rest, vec sum,
                      const struct constants *constants, bool reflected) {
    const uint64_t *powers = near_powers(constants, vectors * VEC_BYTES + rest);
    UNROLLED
    for (size_t index = vectors; index > 0; index--) {
        sum = vec_weigh(fold->accumulator[index - 1], powers + (index - 1) * VEC_WORDS, sum,
                        reflected);
    }
    return vec_sum(sum);
}

INLINE void fold_stride(struct fold *fold, const uint8_t *data, bool reflected) {
    UNROLLED
    for (size_t index = 0; index < FOLD_VECTORS; index++) {
        fold_vector(fold, index, data, reflected);
    }
}

/* For more than FOLD_STRIDE bytes. */
INLINE uint64_t fold_all(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    enum { CACHE_LINE = 64, AHEAD = 4096 };
    const size_t rest = (size - 1) % FOLD_STRIDE + 1;
    const uint8_t *end = data + size - rest;
    struct fold fold;
    fold_begin(&fold, FOLD_VECTORS, state, data, constants, reflected);
    data += FOLD_STRIDE;
    if (UNLIKELY(size >= PREFETCH_MIN)) {
        NOT_UNROLLED
        for (; end - data > AHEAD; data += FOLD_STRIDE) {
            UNROLLED
            for (size_t line = 0; line < FOLD_STRIDE; line += CACHE_LINE) {
                __builtin_prefetch(data + AHEAD + line);
            }
            fold_stride(&fold, data, reflected);
        }
    }
    NOT_UNROLLED
    for (; data != end; data += FOLD_STRIDE) {
        fold_stride(&fold, data, reflected);
    }
    const vec sum = weigh_rest(end, rest, near_powers(constants, rest), constants, reflected);
    return reduce(fold_end(&fold, FOLD_VECTORS, rest, sum, constants, reflected), constants,
                  reflected);
}

OUT_OF_LINE uint64_t fold_reflected(uint64_t state, const uint8_t *data, size_t size,
                                    const struct constants *constants) {
    return fold_all(state, data, size, constants, true);
}

OUT_OF_LINE uint64_t fold_unreflected(uint64_t state, const uint8_t *data, size_t size,
                                      const struct constants *constants) {
    return fold_all(state, data, size, constants, false);
}

INLINE uint64_t fold_long(uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants, bool reflected) {
    return (reflected ? fold_reflected : fold_unreflected)(state, data, size, constants);
}
