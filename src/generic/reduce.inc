/* From a 128-bit product to a state. The including file supplies `block`, two 64-bit halves, and
 *
 *   block block_make(low, high)          uint64_t block_low(b), block_high(b)
 *   block block_xor(a, b), block_and(a, b), block_swap(b)
 *   block block_multiply_low(a, b), block_multiply_high(a, b)   carry-less, of those halves
 */
#include "constants.h"

INLINE block block_twice(uint64_t word) {
    return block_make(word, word);
}

/* Barrett reduction: t mod G = t + floor(t / G) * G, and the top half of t times the reciprocal of
 * G gives that quotient exactly. The state is left in the half that state_of reads. `wide` is
 * false where the width is known to be under 64. */
INLINE block barrett(block t, const struct constants *constants, bool reflected, bool wide) {
    const block reciprocal = block_twice(constants->quotient);
    const block divisor = block_twice(constants->divisor);
    if (reflected) {
        /* Each product gains an x, so both constants are stored divided by x. That drops G's
         * constant term, which is added here if there is one. */
        const block quotient = block_multiply_low(t, reciprocal);
        const block dropped =
            block_and(block_swap(quotient), block_twice(constants->constant_term));
        return block_xor(wide ? block_xor(t, dropped) : t, block_multiply_low(quotient, divisor));
    }
    /* Adding t stands for the reciprocal's top term. */
    const block quotient = block_xor(block_multiply_high(t, reciprocal), t);
    return block_xor(t, block_multiply_high(quotient, divisor));
}

INLINE uint64_t state_of(block reduced, bool reflected) {
    return reflected ? block_high(reduced) : block_low(reduced);
}

INLINE uint64_t reduce(block t, const struct constants *constants, bool reflected) {
    return state_of(barrett(t, constants, reflected, true), reflected);
}

/* One multiplication for each hexadecimal digit of the distance. */
INLINE uint64_t shift_by_digits(uint64_t state, uint64_t distance, const struct far_powers *powers,
                                const struct constants *constants, bool reflected) {
    block value = block_twice(state);
    for (size_t place = 0; distance != 0; place++, distance /= 16) {
        const block power = block_twice(powers->by_digit[place][distance % 16]);
        value = barrett(reflected ? block_multiply_high(value, power)
                                  : block_multiply_low(value, power),
                        constants, reflected, true);
    }
    return state_of(value, reflected);
}
