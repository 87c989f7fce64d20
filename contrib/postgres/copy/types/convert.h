/* Turns a field into the very Datum that the type's input or receive function would. A converter
 * takes only the usual spellings and never raises an error: all else is for that function. */
#ifndef HOTLOOP_COPY_CONVERT_H
#define HOTLOOP_COPY_CONVERT_H

#include "floats.h"
#include "numerics.h"
#include "texts.h"
#include "times.h"

#include <utils/fmgroids.h>
#include <utils/lsyscache.h>

/* Those from TO_TEXT on need room for their value. */
enum converter {
    NO_CONVERTER,
    TO_BOOL,
    TO_INT2,
    TO_INT4,
    TO_INT8,
    TO_FLOAT4,
    TO_FLOAT8,
    TO_DATE,
    TO_TIME,
    TO_TIMESTAMP,
    TO_TIMESTAMPTZ,
    TO_TEXT,
    TO_VARCHAR,
    TO_BPCHAR,
    TO_NUMERIC,
    TO_BYTEA,
    TO_UUID,
    CONVERTERS
};

/* The server's functions that each stands in for. */
#define FUNCTIONS(prefix)                                                                          \
    {                                                                                              \
        [IOFunc_input] = prefix##IN, [IOFunc_output] = prefix##OUT,                                \
        [IOFunc_receive] = prefix##RECV, [IOFunc_send] = prefix##SEND                              \
    }
static const Oid server_functions[CONVERTERS][IOFunc_send + 1] = {
    [TO_BOOL] = FUNCTIONS(F_BOOL),
    [TO_INT2] = FUNCTIONS(F_INT2),
    [TO_INT4] = FUNCTIONS(F_INT4),
    [TO_INT8] = FUNCTIONS(F_INT8),
    [TO_FLOAT4] = FUNCTIONS(F_FLOAT4),
    [TO_FLOAT8] = FUNCTIONS(F_FLOAT8),
    [TO_DATE] = FUNCTIONS(F_DATE_),
    [TO_TIME] = FUNCTIONS(F_TIME_),
    [TO_TIMESTAMP] = FUNCTIONS(F_TIMESTAMP_),
    [TO_TIMESTAMPTZ] = FUNCTIONS(F_TIMESTAMPTZ_),
    [TO_TEXT] = FUNCTIONS(F_TEXT),
    [TO_VARCHAR] = FUNCTIONS(F_VARCHAR),
    [TO_BPCHAR] = FUNCTIONS(F_BPCHAR),
    [TO_NUMERIC] = FUNCTIONS(F_NUMERIC_),
    [TO_BYTEA] = FUNCTIONS(F_BYTEA),
    [TO_UUID] = FUNCTIONS(F_UUID_),
};

enum { BPCHAR_TYPMOD_MAX = 1024 + VARHDRSZ };

static inline enum converter converter_for(IOFuncSelector kind, Oid function, int32 typmod) {
    enum converter converter = CONVERTERS - 1;
    while (converter != NO_CONVERTER && server_functions[converter][kind] != function) {
        converter--;
    }
    if ((converter == TO_VARCHAR || converter == TO_BPCHAR) && typmod < VARHDRSZ) {
        return TO_TEXT;
    }
    return converter == TO_BPCHAR && typmod > BPCHAR_TYPMOD_MAX ? NO_CONVERTER : converter;
}

/* The most room that a value takes beyond its field's size: a header, alignment, and the blanks of
 * a char(n) or the zeros of an exponent. */
static inline size_t extra_room(enum converter converter, int32 typmod) {
    return 24 + (converter == TO_BPCHAR    ? (size_t)typmod
                 : converter == TO_NUMERIC ? NUMERIC_SIZE_MAX
                                           : 0);
}

/* A value that is passed by reference is made at *room, which is aligned and moves past it. That
 * takes the field's size and extra_room at most. Both the field and the room need SPLIT_PADDING. */
typedef bool value_maker(enum converter converter, int32 typmod, struct span field, char **room,
                         Datum *value);

INLINE bool keep(size_t size, char **room, Datum *value) {
    *value = PointerGetDatum(*room);
    *room += MAXALIGN(size);
    return true;
}

INLINE bool convert_text(enum converter converter, int32 typmod, struct span field, char **room,
                         Datum *value) {
    const size_t size = VARHDRSZ + field.size;
    if (converter == TO_BPCHAR) {
        return read_bpchar(field, (size_t)typmod, *room) && keep((size_t)typmod, room, value);
    }
    /* A text has no more characters than bytes. */
    if (converter == TO_VARCHAR && size > (size_t)typmod) {
        return false;
    }
    write_text(field, *room);
    return keep(size, room, value);
}

/* For the text and CSV formats. */
INLINE bool convert(enum converter converter, int32 typmod, struct span field, char **room,
                    Datum *value) {
    uint64 bits = 0;
    bool is_taken;
    switch (converter) {
    case TO_BOOL:
        return read_bool(field, value);
    case TO_INT2:
        return read_integer(field, PG_INT16_MAX, value);
    case TO_INT4:
        return read_integer(field, PG_INT32_MAX, value);
    case TO_INT8:
        return read_integer(field, PG_INT64_MAX, value);
    case TO_FLOAT4:
        is_taken = read_float(field, (struct float_format){.exponent = 8, .fraction = 23}, &bits);
        *value = Int32GetDatum((int32)bits);
        return is_taken;
    case TO_FLOAT8:
        is_taken = read_float(field, (struct float_format){.exponent = 11, .fraction = 52}, &bits);
        *value = Int64GetDatum((int64)bits);
        return is_taken;
    case TO_DATE:
        return read_date(field, value);
    case TO_TIME:
        return read_time(field, typmod, value);
    case TO_TIMESTAMP:
        return read_timestamp(field, typmod, false, value);
    case TO_TIMESTAMPTZ:
        return read_timestamp(field, typmod, true, value);
    case TO_TEXT:
    case TO_VARCHAR:
    case TO_BPCHAR:
        return convert_text(converter, typmod, field, room, value);
    case TO_NUMERIC:
        return read_numeric(field, typmod, (struct short_numeric *)*room) &&
               keep(NUMERIC_SIZE_MAX, room, value);
    case TO_BYTEA:
        return read_bytea(field, *room) && keep(VARHDRSZ + field.size / 2, room, value);
    case TO_UUID:
        return read_uuid(field, *room) && keep(UUID_LEN, room, value);
    default:
        return false;
    }
}

/* For the binary format. */
INLINE bool receive(enum converter converter, int32 typmod, struct span field, char **room,
                    Datum *value) {
    switch (converter) {
    case TO_BOOL:
        *value = BoolGetDatum(field.text[0] != 0);
        return field.size == 1;
    case TO_INT2:
        *value = Int16GetDatum((int16)big_endian_16(field.text));
        return field.size == sizeof(int16);
    case TO_INT4:
    case TO_FLOAT4:
        *value = Int32GetDatum((int32)big_endian_32(field.text));
        return field.size == sizeof(int32);
    case TO_INT8:
    case TO_FLOAT8:
        *value = Int64GetDatum((int64)big_endian_64(field.text));
        return field.size == sizeof(int64);
    case TO_DATE:
        return receive_date(field, value);
    case TO_TIME:
        return receive_time(field, typmod, value);
    case TO_TIMESTAMP:
    case TO_TIMESTAMPTZ:
        return receive_timestamp(field, typmod, value);
    case TO_TEXT:
    case TO_VARCHAR:
    case TO_BPCHAR:
        return convert_text(converter, typmod, field, room, value) && is_stored_as_sent(field);
    case TO_NUMERIC:
        return receive_numeric(field, typmod, (struct short_numeric *)*room) &&
               keep(NUMERIC_SIZE_MAX, room, value);
    case TO_BYTEA:
        return convert_text(TO_TEXT, typmod, field, room, value);
    case TO_UUID:
        memcpy(*room, field.text, UUID_LEN);
        return field.size == UUID_LEN && keep(UUID_LEN, room, value);
    default:
        return false;
    }
}

#endif
