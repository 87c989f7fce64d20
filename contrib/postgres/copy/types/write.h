/* Turns a Datum into the very bytes that the type's output or send function would. A writer takes
 * only the usual values and styles: all else is for that function. Settings can change during a
 * COPY, so they are read for each value. */
#ifndef HOTLOOP_COPY_WRITE_H
#define HOTLOOP_COPY_WRITE_H

#include "convert.h"

/* All that print_value ever writes. */
#define PRINTED_ALPHABET "0123456789abcdeft.:+- "

/* The most that print_value and send_value touch. */
enum { WRITTEN_SIZE_MAX = NUMERIC_WRITTEN_MAX };

/* For the text and CSV formats. Returns the end, or NULL. Texts and bytea have no bound on their
 * size, and are for `printed`. */
INLINE char *print_value(enum converter converter, Datum value, char *to) {
    switch (converter) {
    case TO_BOOL:
        return print_bool(DatumGetBool(value), to);
    case TO_INT2:
        return print_integer(DatumGetInt16(value), to);
    case TO_INT4:
        return print_integer(DatumGetInt32(value), to);
    case TO_INT8:
        return print_integer(DatumGetInt64(value), to);
    case TO_FLOAT4:
        return print_float4(DatumGetFloat4(value), to);
    case TO_FLOAT8:
        return print_float8(DatumGetFloat8(value), to);
    case TO_DATE:
        return print_date(DatumGetDateADT(value), to);
    case TO_TIME:
        return print_time(DatumGetTimeADT(value), to);
    case TO_TIMESTAMP:
        return print_timestamp(DatumGetTimestamp(value), to);
    case TO_TIMESTAMPTZ:
        return print_timestamptz(DatumGetTimestampTz(value), to);
    case TO_NUMERIC:
        return print_numeric(DatumGetPointer(value), to);
    case TO_UUID:
        return print_uuid(DatumGetPointer(value), to);
    default:
        return NULL;
    }
}

/* The same for the binary format, and `sent`. */
INLINE char *send_value(enum converter converter, Datum value, char *to) {
    switch (converter) {
    case TO_BOOL:
        *to = (char)DatumGetBool(value);
        return to + 1;
    case TO_INT2:
        return put_big_endian_16((uint16)value, to);
    case TO_INT4:
    case TO_FLOAT4:
    case TO_DATE:
        return put_big_endian_32((uint32)value, to);
    case TO_INT8:
    case TO_FLOAT8:
    case TO_TIME:
    case TO_TIMESTAMP:
    case TO_TIMESTAMPTZ:
        return put_word(pg_bswap64(value), to);
    case TO_NUMERIC:
        return send_numeric(DatumGetPointer(value), to);
    case TO_UUID:
        return (char *)memcpy(to, DatumGetPointer(value), UUID_LEN) + UUID_LEN;
    default:
        return NULL;
    }
}

INLINE bool is_text(enum converter converter) {
    return converter == TO_TEXT || converter == TO_VARCHAR || converter == TO_BPCHAR;
}

INLINE struct span span_until(const char *start, const char *end) {
    return end != NULL ? (struct span){start, (size_t)(end - start)} : (struct span){NULL, 0};
}

/* These two take every type. The bytes may lie in `room`, and are NULL if the value isn't taken. */
INLINE struct span printed(enum converter converter, Datum value, char room[WRITTEN_SIZE_MAX]) {
    if (is_text(converter)) {
        return stored_bytes(value);
    }
    return converter == TO_BYTEA ? printed_bytea(value)
                                 : span_until(room, print_value(converter, value, room));
}

INLINE struct span sent(enum converter converter, Datum value, char room[WRITTEN_SIZE_MAX]) {
    if (converter == TO_BYTEA || (is_text(converter) && has_stored_encoding())) {
        return stored_bytes(value);
    }
    return span_until(room, send_value(converter, value, room));
}

/* What the server's function gives. */
INLINE struct span server_bytes(FmgrInfo *function, bool is_binary, Datum value) {
    if (is_binary) {
        return untoasted_bytes(SendFunctionCall(function, value));
    }
    const char *text = OutputFunctionCall(function, value);
    return (struct span){text, strlen(text)};
}

#endif
