/* The shift kernel of a backend with a multiplier. It comes after reduce.inc. */
static uint64_t multiplier_shift(uint64_t state, uint64_t distance, const struct far_powers *powers,
                                 const struct constants *constants) {
    return constants->reflected ? shift_by_digits(state, distance, powers, constants, true)
                                : shift_by_digits(state, distance, powers, constants, false);
}
