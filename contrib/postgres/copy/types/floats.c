#include "floats.h"

struct wide_power wide_powers[POWER_MAX - POWER_MIN + 1];

/* Sets a power to bits * 2^(exponent - 64). */
static void set_power(int power, uint128 bits, int exponent) {
    const int zeros = __builtin_clzll((uint64)(bits >> 64));
    bits <<= zeros;
    wide_powers[power - POWER_MIN] =
        (struct wide_power){(uint64)(bits >> 64), (uint64)bits, exponent - zeros};
}

static uint128 bits_of(const struct wide_power *wide) {
    return (uint128)wide->high << 64 | wide->low;
}

/* Each step cuts off less than 2^-123 of the value, so all of them lose under 2^14 of 2^128. */
void compute_wide_powers(void) {
    set_power(0, (uint128)1 << 64, 0);
    for (int power = 1; power <= POWER_MAX; power++) {
        const struct wide_power *before = &wide_powers[power - 1 - POWER_MIN];
        set_power(power, bits_of(before) / 8 * 5, before->exponent + 4);
    }
    for (int power = -1; power >= POWER_MIN; power--) {
        const struct wide_power *after = &wide_powers[power + 1 - POWER_MIN];
        set_power(power, bits_of(after) / 5, after->exponent - 1);
    }
}
