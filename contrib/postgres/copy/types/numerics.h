/* The converters of numeric. */
#ifndef HOTLOOP_COPY_NUMERICS_H
#define HOTLOOP_COPY_NUMERICS_H

#include "numbers.h"
#include "texts.h"

/* A numeric in its short form on disk. The value is the sum of groups[n] * 10000^(weight - n), and
 * no group at either end is 0. The header has a marker, the sign, the scale and the weight. */
struct short_numeric {
    int32 varlena_header;
    uint16 header, groups[FLEXIBLE_ARRAY_MEMBER];
};
enum { FORM_BITS = 0xc000, SHORT_MARKER = 0x8000 };
enum { SHORT_NEGATIVE = 0x2000, SHORT_SCALE_SHIFT = 7, SHORT_WEIGHT = 0x7f };
enum { SHORT_DIGITS_MAX = 63 }; /* the most after the point, and well under the most before it */
enum {
    GROUP_DIGITS = 4,
    GROUP_BASE = 10000,
    GROUPS_MAX = 2 * (SHORT_DIGITS_MAX / GROUP_DIGITS + 1)
};

enum { NUMERIC_SIZE_MAX = offsetof(struct short_numeric, groups) + GROUPS_MAX * sizeof(uint16) };

/* What is known of a numeric whose groups are written. The first of them isn't 0. */
struct numeric_shape {
    bool is_negative;
    int weight;
    size_t count, scale;
};

/* Read without its sign, a negative scale is too large to be taken. */
INLINE size_t stored_scale(int32 typmod, size_t own_scale) {
    return typmod >= VARHDRSZ ? (size_t)(typmod - VARHDRSZ) & 0xffff : own_scale;
}

/* Returns false if the value is too large for the modifier. */
INLINE bool write_headers(struct numeric_shape shape, int32 typmod, struct short_numeric *numeric) {
    while (shape.count > 0 && numeric->groups[shape.count - 1] == 0) {
        shape.count--;
    }
    size_t header = SHORT_MARKER | shape.scale << SHORT_SCALE_SHIFT;
    if (shape.count > 0) {
        const int first_digits_max =
            ((typmod - VARHDRSZ) >> 16) - (int)shape.scale - GROUP_DIGITS * shape.weight;
        if (typmod >= VARHDRSZ && first_digits_max < GROUP_DIGITS &&
            numeric->groups[0] >= powers_of_ten[Max(first_digits_max, 0)]) {
            return false;
        }
        header |= (shape.is_negative ? SHORT_NEGATIVE : 0) | ((size_t)shape.weight & SHORT_WEIGHT);
    }
    numeric->header = (uint16)header;
    SET_VARSIZE(numeric, offsetof(struct short_numeric, groups) + shape.count * sizeof(uint16));
    return true;
}

INLINE void append_group(struct numeric_shape *shape, uint16 *groups, uint64 group) {
    const bool is_leading_zero = (shape->count | group) == 0;
    groups[shape->count] = (uint16)group;
    shape->weight -= is_leading_zero;
    shape->count += !is_leading_zero;
}

/* The point lies between two groups, so zeros pad the first and the last. */
INLINE void write_groups(struct decimal decimal, struct numeric_shape *shape, uint16 *groups) {
    const struct span whole = decimal.whole, fraction = decimal.fraction;
    for (size_t at = 0, digits = (whole.size - 1) % GROUP_DIGITS + 1; at < whole.size;
         at += digits, digits = GROUP_DIGITS) {
        groups[shape->count++] = (uint16)short_value(whole.text + at, digits);
    }
    shape->weight = (int)shape->count - 1;
    for (size_t at = 0; at < fraction.size; at += GROUP_DIGITS) {
        const size_t digits = Min(fraction.size - at, GROUP_DIGITS);
        append_group(shape, groups,
                     short_value(fraction.text + at, digits) *
                         powers_of_ten[GROUP_DIGITS - digits]);
    }
}

INLINE void add_to_last_group(struct numeric_shape *shape, uint16 *groups, uint64 carry) {
    for (size_t at = shape->count; at > 0; at--, carry = 1) {
        if (likely(groups[at - 1] + carry < GROUP_BASE)) {
            groups[at - 1] = (uint16)(groups[at - 1] + carry);
            return;
        }
        groups[at - 1] = 0;
    }
    groups[0] = (uint16)carry;
    shape->count = 1;
    shape->weight++;
}

/* Spells the decimal with no exponent, in `buffer`. */
enum { SHIFTED_SIZE = 2 * SHORT_DIGITS_MAX + SPLIT_PADDING };
INLINE bool apply_exponent(struct decimal *decimal, char buffer[SHIFTED_SIZE]) {
    const size_t size = decimal->whole.size + decimal->fraction.size;
    const int whole_size = (int)decimal->whole.size + decimal->exponent;
    if (size > SHORT_DIGITS_MAX || abs(whole_size) > SHORT_DIGITS_MAX) {
        return false;
    }
    char *digits = (char *)memset(buffer, '0', SHIFTED_SIZE) + SHORT_DIGITS_MAX;
    memcpy(digits, decimal->whole.text, decimal->whole.size);
    memcpy(digits + decimal->whole.size, decimal->fraction.text, decimal->fraction.size);
    decimal->whole = without_first_zeros((struct span){digits, (size_t)Max(whole_size, 0)});
    decimal->fraction = (struct span){digits + whole_size, (size_t)Max((int)size - whole_size, 0)};
    return true;
}

/* The modifier rounds halves away from zero. */
INLINE bool read_numeric(struct span field, int32 typmod, struct short_numeric *numeric) {
    char shifted[SHIFTED_SIZE];
    struct decimal decimal;
    if (!read_decimal(field, &decimal) ||
        (decimal.exponent != 0 && !apply_exponent(&decimal, shifted))) {
        return false;
    }
    const size_t places = decimal.fraction.size, scale = stored_scale(typmod, places);
    if (scale > SHORT_DIGITS_MAX || decimal.whole.size > SHORT_DIGITS_MAX ||
        places > 2 * SHORT_DIGITS_MAX) {
        return false;
    }
    struct numeric_shape shape = {.is_negative = decimal.is_negative, .scale = scale};
    decimal.fraction.size = Min(places, scale);
    write_groups(decimal, &shape, numeric->groups);
    if (places > scale) {
        add_to_last_group(&shape, numeric->groups,
                          (decimal.fraction.text[scale] >= '5') *
                              powers_of_ten[-scale % GROUP_DIGITS]);
    }
    return write_headers(shape, typmod, numeric);
}

/* The binary format has the count of groups, the weight, the sign and the scale, and then the
 * groups. */
enum { SENT_HEAD_SIZE = 8, SENT_NEGATIVE = 0x4000 };

/* It takes no value with digits past its own scale or the modifier's. */
INLINE bool receive_numeric(struct span field, int32 typmod, struct short_numeric *numeric) {
    const size_t count = big_endian_16(field.text), sent_scale = big_endian_16(field.text + 6);
    const int sign = big_endian_16(field.text + 4);
    struct numeric_shape shape = {sign != 0, (int16)big_endian_16(field.text + 2), 0,
                                  stored_scale(typmod, sent_scale)};
    if (field.size != SENT_HEAD_SIZE + count * sizeof(uint16) || count > GROUPS_MAX ||
        (sign & ~SENT_NEGATIVE) != 0 || Max(sent_scale, shape.scale) > SHORT_DIGITS_MAX ||
        shape.weight >= GROUPS_MAX / 2) {
        return false;
    }
    const int places = GROUP_DIGITS * ((int)count - 1 - shape.weight);
    const int spare_digits = places - (int)Min(sent_scale, shape.scale);
    uint32 group = 0;
    for (size_t at = SENT_HEAD_SIZE; at < field.size; at += sizeof(uint16)) {
        group = big_endian_16(field.text + at);
        if (group >= GROUP_BASE) {
            return false;
        }
        append_group(&shape, numeric->groups, group);
    }
    return spare_digits <= GROUP_DIGITS &&
           group % (uint32)powers_of_ten[Max(spare_digits, 0)] == 0 &&
           write_headers(shape, typmod, numeric);
}

/* The groups that the short form has room for, and the most that writing them touches. */
enum { STORED_GROUPS_MAX = SHORT_WEIGHT / 2 + 1 + GROUPS_MAX / 2 };
enum { NUMERIC_WRITTEN_MAX = 2 + GROUP_DIGITS * STORED_GROUPS_MAX + sizeof(uint64) };

/* In a row, a numeric may have a varlena header of one byte, and so not be aligned. */
INLINE uint16 stored_uint16(const char *numbers, size_t index) {
    uint16 number;
    memcpy(&number, numbers + index * sizeof number, sizeof number);
    return number;
}

/* Returns the groups, or NULL if the numeric is toasted or not in the short form. */
INLINE const char *unpack_numeric(const char *numeric, struct numeric_shape *shape) {
    if (is_toasted(numeric)) {
        return NULL;
    }
    const struct span data = untoasted_bytes(numeric);
    const int header = stored_uint16(data.text, 0), weight_sign = SHORT_WEIGHT / 2 + 1;
    *shape = (struct numeric_shape){
        .is_negative = (header & SHORT_NEGATIVE) != 0,
        .weight = ((header & SHORT_WEIGHT) ^ weight_sign) - weight_sign,
        .count = data.size / sizeof(uint16) - 1,
        .scale = (size_t)header >> SHORT_SCALE_SHIFT & SHORT_DIGITS_MAX,
    };
    const bool is_short = (header & FORM_BITS) == SHORT_MARKER && shape->count <= STORED_GROUPS_MAX;
    return is_short ? data.text + sizeof(uint16) : NULL;
}

/* Groups that aren't stored are 0. How many are is hard to foresee, so nothing branches on it: the
 * header, which lies before the first, is read in their place. */
INLINE uint32 group_at(const char *groups, struct numeric_shape shape, int index) {
    const uint32 is_stored = -(uint32)((size_t)index < shape.count);
    return stored_uint16(groups - sizeof(uint16), (uint32)(index + 1) & is_stored) & is_stored;
}

/* Of a group and the next. One from a damaged page may be too large. */
INLINE uint64 digits_of_groups(const char *groups, struct numeric_shape shape, int index,
                               bool *is_damaged) {
    const uint32 first = group_at(groups, shape, index), next = group_at(groups, shape, index + 1);
    if (unlikely(first >= GROUP_BASE || next >= GROUP_BASE)) {
        *is_damaged = true;
        return 0;
    }
    return digits_of_fours(first, next);
}

INLINE char *print_numeric(const char *numeric, char *to) {
    struct numeric_shape shape;
    const char *groups = unpack_numeric(numeric, &shape);
    if (groups == NULL) {
        return NULL;
    }
    /* Groups go in pairs, of which one ends at the point. */
    int index = shape.weight < 0 ? -2 : (shape.weight & 1) - 1;
    bool is_damaged = false;
    to = put_sign(shape.is_negative, to);
    to = put_whole_part(digits_of_groups(groups, shape, index, &is_damaged), to);
    for (index += 2; index < shape.weight; index += 2) {
        to = put_digits(digits_of_groups(groups, shape, index, &is_damaged), to);
    }
    *to = '.';
    char *end = to + (shape.scale > 0) + shape.scale;
    for (to++, index = shape.weight + 1; to < end; index += 2) {
        to = put_digits(digits_of_groups(groups, shape, index, &is_damaged), to);
    }
    return is_damaged ? NULL : end;
}

INLINE char *send_numeric(const char *numeric, char *to) {
    struct numeric_shape shape;
    const char *groups = unpack_numeric(numeric, &shape);
    if (groups == NULL) {
        return NULL;
    }
    to = put_big_endian_16((uint16)shape.count, to);
    to = put_big_endian_16((uint16)shape.weight, to);
    to = put_big_endian_16(shape.is_negative ? SENT_NEGATIVE : 0, to);
    to = put_big_endian_16((uint16)shape.scale, to);
    for (size_t index = 0; index < shape.count; index++) {
        to = put_big_endian_16(stored_uint16(groups, index), to);
    }
    return to;
}

#endif
