/* The converters of integers, numeric and float8. */
#ifndef HOTLOOP_COPY_NUMBERS_H
#define HOTLOOP_COPY_NUMBERS_H

#include "digits.h"

#if PG_VERSION_NUM >= 160000
#include <varatt.h>
#endif

#include <math.h>

/* [-]digits, from -most - 1 to most. */
INLINE bool read_integer(struct span field, int64 most, Datum *value) {
    if (likely(field.size - 1 < 8)) { /* short and positive, with no branch on its length */
        const uint64 digits = digits_at(field.text, field.size);
        if (likely(bytes_over(digits, EVERY_BYTE(9)) == 0)) {
            *value = Int64GetDatum((int64)value_of(digits));
            return most >= 99999999 || DatumGetInt64(*value) <= most;
        }
    }
    const bool is_negative = field.text[0] == '-' && field.size > 0;
    const char *digits = field.text + is_negative;
    const size_t count = field.size - is_negative;
    if (count == 0 || count > DIGITS_MAX || count_digits(digits, count) != count) {
        return false;
    }
    const uint64 magnitude = long_value(digits, count);
    *value = Int64GetDatum((int64)(is_negative ? -magnitude : magnitude));
    return magnitude <= (uint64)most + is_negative;
}

/* [-]digits[.digits], with no needless zero in front. A whole part of 0 has no digits. */
struct decimal {
    bool is_negative;
    struct span whole, fraction;
};

INLINE bool read_decimal(struct span field, struct decimal *decimal) {
    const bool is_negative = field.text[0] == '-' && field.size > 0;
    const char *digits = field.text + is_negative;
    const size_t size = field.size - is_negative, whole = count_digits(digits, size);
    if (whole == 0 || (digits[0] == '0' && whole > 1)) {
        return false;
    }
    *decimal = (struct decimal){is_negative, {digits, whole - (digits[0] == '0')}, {digits, 0}};
    if (whole == size) {
        return true;
    }
    const struct span fraction = {digits + whole + 1, size - whole - 1};
    decimal->fraction = fraction;
    return digits[whole] == '.' && fraction.size > 0 &&
           count_digits(fraction.text, fraction.size) == fraction.size;
}

/* A numeric in its short form on disk. The value is the sum of groups[n] * 10000^(weight - n), and
 * no group at either end is 0. The header has a marker, the sign, the scale and the weight. */
struct short_numeric {
    int32 varlena_header;
    uint16 header, groups[FLEXIBLE_ARRAY_MEMBER];
};
enum { SHORT_MARKER = 0x8000, SHORT_NEGATIVE = 0x2000, SHORT_SCALE_SHIFT = 7, SHORT_WEIGHT = 0x7f };
enum { SHORT_DIGITS_MAX = 63 }; /* the most after the point, and well under the most before it */

/* Returns the number of groups. The point lies between two, so zeros pad the first and last. */
INLINE size_t write_groups(struct decimal decimal, uint16 *groups, int *weight) {
    const struct span whole = decimal.whole, fraction = decimal.fraction;
    size_t count = 0;
    for (size_t at = 0, digits = (whole.size - 1) % 4 + 1; at < whole.size;
         at += digits, digits = 4) {
        groups[count++] = (uint16)short_value(whole.text + at, digits);
    }
    *weight = (int)count - 1;
    for (size_t at = 0; at < fraction.size; at += 4) {
        const size_t digits = Min(fraction.size - at, 4);
        groups[count] =
            (uint16)(short_value(fraction.text + at, digits) * powers_of_ten[4 - digits]);
        const bool is_leading_zero = count == 0 && groups[0] == 0;
        *weight -= is_leading_zero;
        count += !is_leading_zero;
    }
    while (count > 0 && groups[count - 1] == 0) {
        count--;
    }
    return count;
}

/* Takes no value that the modifier would round or refuse. */
INLINE bool read_numeric(struct span field, int32 typmod, struct short_numeric *numeric) {
    struct decimal decimal;
    if (!read_decimal(field, &decimal)) {
        return false;
    }
    size_t scale = decimal.fraction.size;
    if (typmod >= VARHDRSZ) {
        /* Read without its sign, a negative scale is too large to be taken. */
        const size_t precision = (size_t)(typmod - VARHDRSZ) >> 16;
        scale = (size_t)(typmod - VARHDRSZ) & 0xffff;
        if (decimal.fraction.size > scale || decimal.whole.size + scale > precision) {
            return false;
        }
    }
    if (scale > SHORT_DIGITS_MAX || decimal.whole.size > SHORT_DIGITS_MAX) {
        return false;
    }
    int weight;
    const size_t count = write_groups(decimal, numeric->groups, &weight);
    const size_t sign_and_weight =
        count == 0 ? 0
                   : (decimal.is_negative ? SHORT_NEGATIVE : 0) | ((size_t)weight & SHORT_WEIGHT);
    numeric->header = (uint16)(SHORT_MARKER | scale << SHORT_SCALE_SHIFT | sign_and_weight);
    SET_VARSIZE(numeric, offsetof(struct short_numeric, groups) + count * sizeof(uint16));
    return true;
}

/* The double that is nearest to dividend / divisor, where the divisor is a power of ten. */
INLINE double rounded_quotient(uint64 dividend, uint64 divisor) {
    /* Both are exact as doubles, so the division rounds only once (Clinger, 1990). */
    if (dividend <= UINT64_C(1) << 53) {
        return (double)(int64)dividend / (double)divisor;
    }
    /* The quotient has 62 or 63 bits. A remainder sets the lowest, which breaks a false tie. */
    const int shift = 62 + __builtin_clzll(dividend) - __builtin_clzll(divisor);
    const uint128 scaled = (uint128)dividend << Max(shift, 0);
    const uint64 scaled_divisor = divisor << Max(-shift, 0),
                 quotient = (uint64)(scaled / scaled_divisor);
    const bool is_inexact = (uint128)quotient * scaled_divisor != scaled;
    return ldexp((double)(int64)(quotient | is_inexact), -shift);
}

INLINE bool read_float8(struct span field, Datum *value) {
    struct decimal decimal;
    if (!read_decimal(field, &decimal) || decimal.whole.size + decimal.fraction.size > DIGITS_MAX) {
        return false;
    }
    const uint64 unit = powers_of_ten[decimal.fraction.size];
    const uint64 units = long_value(decimal.whole.text, decimal.whole.size) * unit +
                         long_value(decimal.fraction.text, decimal.fraction.size);
    const double magnitude = rounded_quotient(units, unit);
    *value = Float8GetDatum(decimal.is_negative ? -magnitude : magnitude);
    return true;
}

#endif
