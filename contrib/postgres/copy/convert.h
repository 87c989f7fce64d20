/* Turns a field into the very Datum that the type's input function would. A converter takes only
 * the usual spellings and never raises an error: all else is for that function. */
#ifndef HOTLOOP_COPY_CONVERT_H
#define HOTLOOP_COPY_CONVERT_H

#include "numbers.h"
#include "times.h"

#include <utils/fmgroids.h>
#include <utils/uuid.h>

/* Those from TO_TEXT on need room for their value. */
enum converter {
    NO_CONVERTER,
    TO_BOOL,
    TO_INT2,
    TO_INT4,
    TO_INT8,
    TO_FLOAT8,
    TO_DATE,
    TO_TIMESTAMP,
    TO_TIMESTAMPTZ,
    TO_TEXT,
    TO_VARCHAR,
    TO_BPCHAR,
    TO_NUMERIC,
    TO_UUID
};

enum { BPCHAR_TYPMOD_MAX = 1024 + VARHDRSZ };

/* Chosen by the input function, so a domain, whose function is domain_in, has none. */
static inline enum converter converter_for(Oid input_function, int32 typmod) {
    switch (input_function) {
    case F_BOOLIN:
        return TO_BOOL;
    case F_INT2IN:
        return TO_INT2;
    case F_INT4IN:
        return TO_INT4;
    case F_INT8IN:
        return TO_INT8;
    case F_FLOAT8IN:
        return TO_FLOAT8;
    case F_DATE_IN:
        return TO_DATE;
    case F_TIMESTAMP_IN:
        return TO_TIMESTAMP;
    case F_TIMESTAMPTZ_IN:
        return TO_TIMESTAMPTZ;
    case F_TEXTIN:
        return TO_TEXT;
    case F_VARCHARIN:
        return typmod < VARHDRSZ ? TO_TEXT : TO_VARCHAR;
    case F_BPCHARIN:
        return typmod < VARHDRSZ ? TO_TEXT : typmod <= BPCHAR_TYPMOD_MAX ? TO_BPCHAR : NO_CONVERTER;
    case F_NUMERIC_IN:
        return TO_NUMERIC;
    case F_UUID_IN:
        return TO_UUID;
    default:
        return NO_CONVERTER;
    }
}

/* The most room that a value takes beyond its field's size: a header, alignment and any blanks. */
static inline size_t extra_room(enum converter converter, int32 typmod) {
    return 24 + (converter == TO_BPCHAR ? (size_t)typmod : 0);
}

INLINE bool read_bool(struct span field, Datum *value) {
    const char first = field.text[0];
    *value = BoolGetDatum(first == 't');
    if (field.size == 1) {
        return (first == 't') != (first == 'f');
    }
    return (field.size == 4 && memcmp(field.text, "true", 4) == 0) ||
           (field.size == 5 && memcmp(field.text, "false", 5) == 0);
}

INLINE void write_text(struct span field, char *room) {
    copy_padded(room + VARHDRSZ, field.text, field.size);
    SET_VARSIZE(room, VARHDRSZ + field.size);
}

INLINE bool is_ascii(struct span field) {
    uint64 seen = 0;
    size_t at = 0;
    for (; field.size - at >= 8; at += 8) {
        seen |= word_at(field.text + at);
    }
    seen |= word_at(field.text + at) & ~(UINT64_MAX << 8 * (field.size - at));
    return (seen & EVERY_BYTE(0x80)) == 0;
}

/* The blanks are counted in characters, which are known to be bytes only in ASCII. */
INLINE bool read_bpchar(struct span field, size_t stored_size, char *room) {
    if (VARHDRSZ + field.size > stored_size || !is_ascii(field)) {
        return false;
    }
    copy_padded(room + VARHDRSZ, field.text, field.size);
    size_t at = VARHDRSZ + field.size;
    do {
        memset(room + at, ' ', SPLIT_PADDING);
        at += SPLIT_PADDING;
    } while (at < stored_size);
    SET_VARSIZE(room, stored_size);
    return true;
}

INLINE bool read_uuid(struct span field, pg_uuid_t *uuid) {
    /* A hex digit's value plus 16, and 0 for any other byte. */
    static const uint8 digits[256] = {
        ['0'] = 16, 17, 18, 19, 20, 21,         22, 23, 24, 25, ['A'] = 26,
        27,         28, 29, 30, 31, ['a'] = 26, 27, 28, 29, 30, 31};
    const uint8 *text = (const uint8 *)field.text;
    if (field.size != 2 * UUID_LEN + 4) {
        return false;
    }
    unsigned in_all = 16;
#pragma GCC unroll 16
    for (size_t byte = 0; byte < UUID_LEN; byte++, text += 2) {
        if ((byte == 4 || byte == 6 || byte == 8 || byte == 10) && *text++ != '-') {
            return false;
        }
        const unsigned high = digits[text[0]], low = digits[text[1]];
        in_all &= high & low;
        uuid->data[byte] = (uint8)(high * 16 + low - 16);
    }
    return in_all != 0;
}

/* A value that is passed by reference is made at *room, which is aligned and moves past it. That
 * takes the field's size and extra_room at most. Both the field and the room need SPLIT_PADDING. */
INLINE bool convert(enum converter converter, int32 typmod, struct span field, char **room,
                    Datum *value) {
    char *made = *room;
    size_t size = VARHDRSZ + field.size;
    switch (converter) {
    case TO_BOOL:
        return read_bool(field, value);
    case TO_INT2:
        return read_integer(field, PG_INT16_MAX, value);
    case TO_INT4:
        return read_integer(field, PG_INT32_MAX, value);
    case TO_INT8:
        return read_integer(field, PG_INT64_MAX, value);
    case TO_FLOAT8:
        return read_float8(field, value);
    case TO_DATE:
        return read_date(field, value);
    case TO_TIMESTAMP:
        return read_timestamp(field, typmod, false, value);
    case TO_TIMESTAMPTZ:
        return read_timestamp(field, typmod, true, value);
    case TO_VARCHAR: /* a text has no more characters than bytes */
        if (size > (size_t)typmod) {
            return false;
        }
        write_text(field, made);
        break;
    case TO_TEXT:
        write_text(field, made);
        break;
    case TO_BPCHAR:
        size = (size_t)typmod;
        if (!read_bpchar(field, size, made)) {
            return false;
        }
        break;
    case TO_NUMERIC:
        if (!read_numeric(field, typmod, (struct short_numeric *)made)) {
            return false;
        }
        size += 8; /* its own header, and a group on each side for the odd digits */
        break;
    case TO_UUID:
        size = UUID_LEN;
        if (!read_uuid(field, (pg_uuid_t *)made)) {
            return false;
        }
        break;
    default:
        return false;
    }
    *value = PointerGetDatum(made);
    *room = made + MAXALIGN(size);
    return true;
}

#endif
