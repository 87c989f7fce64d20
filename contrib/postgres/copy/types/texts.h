/* The converters of texts, bytea, uuid and boolean. */
#ifndef HOTLOOP_COPY_TEXTS_H
#define HOTLOOP_COPY_TEXTS_H

#include "digits.h"

#include <fmgr.h>
#include <mb/pg_wchar.h>
#include <utils/builtins.h>
#include <utils/bytea.h>
#include <utils/uuid.h>

INLINE void write_text(struct span field, char *room) {
    copy_padded(room + VARHDRSZ, field.text, field.size);
    SET_VARSIZE(room, VARHDRSZ + field.size);
}

INLINE bool is_toasted(const void *varlena) {
    return unlikely(VARATT_IS_EXTERNAL(varlena) || VARATT_IS_COMPRESSED(varlena));
}

INLINE struct span untoasted_bytes(const void *varlena) {
    if (VARATT_IS_SHORT(varlena)) {
        return (struct span){VARDATA_SHORT(varlena),
                             (size_t)VARSIZE_SHORT(varlena) - VARHDRSZ_SHORT};
    }
    return (struct span){VARDATA(varlena), VARSIZE(varlena) - VARHDRSZ};
}

/* Of a text or bytea. No padding follows them. */
INLINE struct span stored_bytes(Datum value) {
    const void *varlena = DatumGetPointer(value);
    return untoasted_bytes(is_toasted(varlena) ? PG_DETOAST_DATUM_PACKED(value) : varlena);
}

/* NUL doesn't count as ASCII. */
INLINE bool is_ascii(struct span field) {
    uint64 seen = 0;
    size_t at = 0;
    for (; field.size - at >= 8; at += 8) {
        seen |= word_at(field.text + at) | (word_at(field.text + at) - EVERY_BYTE(1));
    }
    const uint64 last = word_at(field.text + at);
    seen |= (last | (last - EVERY_BYTE(1))) & first_bytes(field.size - at);
    return (seen & EVERY_BYTE(0x80)) == 0;
}

/* In the binary format, each text is in the client's encoding, which can change during a COPY. */
INLINE bool has_stored_encoding(void) {
    const int encoding = pg_get_client_encoding();
    return encoding == GetDatabaseEncoding() || encoding == PG_SQL_ASCII;
}

INLINE bool is_stored_as_sent(struct span field) {
    return has_stored_encoding() &&
           (is_ascii(field) || pg_verifymbstr(field.text, (int)field.size, true));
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

/* \x, and two hex digits for each byte. */
INLINE bool read_bytea(struct span field, char *room) {
    if (field.size < 2 || field.size % 2 != 0 || memcmp(field.text, "\\x", 2) != 0) {
        return false;
    }
    const struct span digits = span_after(field, 2);
    const size_t words = digits.size / 8;
    uint64 wrong = 0;
    for (size_t word = 0; word < words; word++) {
        wrong |= write_hex(word_at(digits.text + 8 * word), room + VARHDRSZ + 4 * word);
    }
    wrong |= write_hex(word_at(digits.text + 8 * words), room + VARHDRSZ + 4 * words) &
             first_bytes(digits.size % 8);
    SET_VARSIZE(room, VARHDRSZ + digits.size / 2);
    return wrong == 0;
}

/* It allocates as much as the server would, and so fails alike on a value that is too large. */
INLINE struct span printed_bytea(Datum value) {
    if (bytea_output != BYTEA_OUTPUT_HEX) {
        return (struct span){NULL, 0};
    }
    const struct span bytes = stored_bytes(value);
    const size_t size = 2 + 2 * bytes.size;
    char *text = palloc(size + 1);
    text[0] = '\\', text[1] = 'x';
    hex_encode(bytes.text, bytes.size, text + 2);
    return (struct span){text, size};
}

/* The four digits on each side of a hyphen, as one word. */
INLINE uint64 word_around(const char *hyphen) {
    return (word_at(hyphen - 4) & first_bytes(4)) | word_at(hyphen + 1) << 32;
}

INLINE bool read_uuid(struct span field, char *room) {
    const char *text = field.text;
    return field.size == 2 * UUID_LEN + 4 && text[8] == '-' && text[13] == '-' && text[18] == '-' &&
           text[23] == '-' &&
           (write_hex(word_at(text), room) | write_hex(word_around(text + 13), room + 4) |
            write_hex(word_around(text + 23), room + 8) |
            write_hex(word_at(text + 28), room + 12)) == 0;
}

/* A hyphen before each half of the word. */
INLINE char *put_halves(uint64 word, char *to) {
    put_word('-' | word << 8, to);
    put_word('-' | word >> 32 << 8, to + 5);
    return to + 10;
}

INLINE char *print_uuid(const char *bytes, char *to) {
    to = put_word(hex_of(bytes), to);
    to = put_halves(hex_of(bytes + 4), to);
    to = put_halves(hex_of(bytes + 8), to);
    return put_word(hex_of(bytes + 12), to);
}

/* Any start of these words, in either case. True and false come at random, so nothing branches. */
INLINE bool read_bool(struct span field, Datum *value) {
    enum { TRUE_WORDS = 4, ON = 4, OFF = 8 };
    static const char words[][8] = {"", "true", "yes", "1", "on", "false", "no", "0", "off"};
    static const uint8 word_of_first[256] = {
        ['t'] = 1, ['T'] = 1, ['y'] = 2, ['Y'] = 2, ['1'] = 3,   ['f'] = 5,
        ['F'] = 5, ['n'] = 6, ['N'] = 6, ['0'] = 7, ['o'] = OFF, ['O'] = OFF};
    if (field.size - 1 >= 5) {
        return false;
    }
    size_t word = word_of_first[(uint8)field.text[0]];
    word -= (size_t)((word == OFF) & (field.size < 3)) * (OFF - ON);
    *value = BoolGetDatum(word <= TRUE_WORDS);
    const uint64 lower_case = word_at(field.text) | EVERY_BYTE(0x20);
    return (((lower_case ^ word_at(words[word])) & first_bytes(field.size)) == 0) &
           ((word != ON) | (field.size == 2));
}

INLINE char *print_bool(bool is_true, char *to) {
    *to = "ft"[is_true];
    return to + 1;
}

#endif
