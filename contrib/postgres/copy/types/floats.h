/* The converters of real and double precision. Multiplying by a 128-bit power of ten is from
 * Lemire, "Number parsing at a gigabyte per second" (2021), after Eisel. */
#ifndef HOTLOOP_COPY_FLOATS_H
#define HOTLOOP_COPY_FLOATS_H

#include "numbers.h"

#include <common/shortest_dec.h>
#include <utils/float.h>

/* Past these, no DIGITS_MAX digits make a normal double. */
enum { POWER_MIN = -326, POWER_MAX = 308 };

/* A power of ten is about (high + low / 2^64) * 2^exponent, where high has its top bit set. The 128
 * bits are never too large, and too small by less than POWER_ERROR_MAX. */
enum { POWER_ERROR_MAX = 1 << 16 };
extern struct wide_power {
    uint64 high, low;
    int exponent;
} wide_powers[POWER_MAX - POWER_MIN + 1];

void compute_wide_powers(void);

/* An IEEE 754 format: how many bits each part has. */
struct float_format {
    int exponent, fraction;
};

/* The bits of the number that is nearest to units * 10^power. Returns false if that isn't normal,
 * or if the value is too near the middle of two to tell, as a tie is. */
INLINE bool round_float(uint64 units, int power, struct float_format format, uint64 *bits) {
    if (power < POWER_MIN || power > POWER_MAX) {
        return false;
    }
    const struct wide_power *wide = &wide_powers[power - POWER_MIN];
    const int zeros = __builtin_clzll(units);
    const uint128 scaled = units << zeros;
    const uint128 product = scaled * wide->high + (scaled * wide->low >> 64);

    /* It has 127 or 128 bits. The true one lies between the next two, which have to round alike. */
    const uint64 below = (uint64)((product - 1) >> 64);
    const uint64 above = (uint64)((product + POWER_ERROR_MAX) >> 64);
    const int top_bit = 62 + (int)(product >> 127), half_bit = top_bit - format.fraction - 1;
    const uint64 significand = ((above >> half_bit) + 1) >> 1;
    const int bias = (1 << (format.exponent - 1)) - 1;
    const int exponent = bias + top_bit + 64 + wide->exponent - zeros;

    /* The significand's leading 1 goes into the exponent, as does a carry out of it. */
    *bits = ((uint64)(exponent - 1) << format.fraction) + significand;
    return exponent >= 1 && exponent < 2 * bias && ((below >> half_bit) + 1) >> 1 == significand;
}

INLINE bool read_float(struct span field, struct float_format format, uint64 *bits) {
    struct decimal decimal;
    if (!read_decimal(field, &decimal) || decimal.fraction.size > INT16_MAX) {
        return false;
    }
    const int power = decimal.exponent - (int)decimal.fraction.size;
    if (unlikely(decimal.whole.size + decimal.fraction.size > DIGITS_MAX)) {
        decimal.fraction = without_first_zeros(decimal.fraction);
        if (decimal.whole.size > 0 || decimal.fraction.size > DIGITS_MAX) {
            return false;
        }
    }
    const uint64 units =
        long_value(decimal.whole.text, decimal.whole.size) * powers_of_ten[decimal.fraction.size] +
        long_value(decimal.fraction.text, decimal.fraction.size);
    uint64 magnitude = 0;
    if (units != 0 && !round_float(units, power, format, &magnitude)) {
        return false;
    }
    *bits = (uint64)decimal.is_negative << (format.exponent + format.fraction) | magnitude;
    return true;
}

/* With extra_float_digits over 0, the server writes the shortest decimal that reads back. */
INLINE char *print_float4(float number, char *to) {
    if (extra_float_digits <= 0 || !isfinite(number)) {
        return NULL;
    }
    return to + float_to_shortest_decimal_bufn(number, to);
}

/* No two decimals of up to 15 digits read as the same double, so one that does is the shortest. */
INLINE char *print_float8(double number, char *to) {
    enum { UNITS_IN_ONE = 10000 };
    if (extra_float_digits <= 0 || !isfinite(number)) {
        return NULL;
    }
    const double size = fabs(number);
    const int64 units = size < 1e11 ? (int64)(size * UNITS_IN_ONE + 0.5) : 0;
    if ((double)units / UNITS_IN_ONE != size) {
        return to + double_to_shortest_decimal_bufn(number, to);
    }
    to = print_unsigned((uint64)units / UNITS_IN_ONE, put_sign(signbit(number) != 0, to));
    return put_fraction(digits_of_fours((uint32)((uint64)units % UNITS_IN_ONE), 0), to);
}

#endif
