/* The converters of integers, and the reading of a decimal for numerics.h and floats.h. */
#ifndef HOTLOOP_COPY_NUMBERS_H
#define HOTLOOP_COPY_NUMBERS_H

#include "digits.h"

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

INLINE char *put_sign(bool is_negative, char *to) {
    *to = '-';
    return to + is_negative;
}

INLINE char *print_unsigned(uint64 number, char *to) {
    const uint64 word = powers_of_ten[8];
    if (likely(number < word)) {
        return put_whole_part(digits_of((uint32)number), to);
    }
    const uint64 upper = number / word;
    if (upper < word) {
        to = put_whole_part(digits_of((uint32)upper), to);
    } else {
        to = put_whole_part(digits_of((uint32)(upper / word)), to);
        to = put_digits(digits_of((uint32)(upper % word)), to);
    }
    return put_digits(digits_of((uint32)(number % word)), to);
}

INLINE char *print_integer(int64 number, char *to) {
    return print_unsigned(number < 0 ? -(uint64)number : (uint64)number, put_sign(number < 0, to));
}

/* [sign][digits][.[digits]][e[sign]digits]. The whole part has no zero in front: 0 is empty. */
struct decimal {
    bool is_negative;
    struct span whole, fraction;
    int exponent;
};

enum { EXPONENT_DIGITS_MAX = 3 };

/* Moves past a sign, if there is one, and returns whether it is a minus. */
INLINE bool take_sign(struct span *rest) {
    const bool is_minus = rest->text[0] == '-';
    *rest = span_after(*rest, (is_minus | (rest->text[0] == '+')) & (rest->size > 0));
    return is_minus;
}

INLINE struct span take_digits(struct span *rest) {
    const struct span digits = {rest->text, count_digits(rest->text, rest->size)};
    *rest = span_after(*rest, digits.size);
    return digits;
}

/* One zero in front is common, and takes no branch. */
INLINE struct span without_first_zeros(struct span digits) {
    while (unlikely(memcmp(digits.text, "00", 2) == 0) && digits.size > 1) {
        digits = span_after(digits, 1);
    }
    return span_after(digits, (digits.text[0] == '0') & (digits.size > 0));
}

INLINE bool read_exponent(struct span rest, int *exponent) {
    if ((rest.text[0] | 0x20) != 'e') {
        return false;
    }
    rest = span_after(rest, 1);
    const bool is_negative = take_sign(&rest);
    if (rest.size - 1 >= EXPONENT_DIGITS_MAX) {
        return false;
    }
    const uint64 digits = digits_at(rest.text, rest.size);
    *exponent = (int)value_of(digits) * (1 - 2 * is_negative);
    return bytes_over(digits, EVERY_BYTE(9)) == 0;
}

INLINE bool read_decimal(struct span rest, struct decimal *decimal) {
    const bool is_negative = take_sign(&rest);
    const struct span whole = take_digits(&rest);
    *decimal = (struct decimal){is_negative, without_first_zeros(whole), {rest.text, 0}, 0};
    if (rest.size > 0 && rest.text[0] == '.') {
        rest = span_after(rest, 1);
        decimal->fraction = take_digits(&rest);
    }
    return whole.size + decimal->fraction.size > 0 &&
           (rest.size == 0 || read_exponent(rest, &decimal->exponent));
}

#endif
