#include "lists/lines.h"

#include "io/os.h"

#include <string.h>

enum { INVALID = 0, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_BITS = 0x3ff };

static const char UTF8_BOM[] = "\xef\xbb\xbf";

/* Without a byte order mark, UTF-16 shows in the zero half of an ASCII character. */
void lines_start(struct lines *lines, FILE *stream) {
    const int first = getc(stream), second = first != EOF ? getc(stream) : EOF;
    lines->stream = stream;
    lines->peeked[0] = first;
    lines->peeked[1] = second;
    lines->peeked_used = 0;
    lines->after_cr = false;
    lines->number = 0;
    lines->encoding = BYTES;
    if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
        lines->encoding = UTF16_LE;
    } else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
        lines->encoding = UTF16_BE;
    }
}

static int next_byte(struct lines *lines) {
    return lines->peeked_used < 2 ? lines->peeked[lines->peeked_used++]
                                  : os_next_byte(lines->stream);
}

static int next_unit(struct lines *lines) {
    const int first = next_byte(lines);
    if (lines->encoding == BYTES || first == EOF) {
        return first;
    }
    const int second = next_byte(lines);
    if (second == EOF) {
        return INVALID;
    }
    return lines->encoding == UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* A byte, or a code point of UTF-16. */
static int next_character(struct lines *lines) {
    const int unit = next_unit(lines), kind = unit & ~SURROGATE_BITS;
    if (kind != HIGH_SURROGATE) {
        return kind == LOW_SURROGATE ? INVALID : unit;
    }
    const int low = next_unit(lines);
    if ((low & ~SURROGATE_BITS) != LOW_SURROGATE) {
        return INVALID;
    }
    return 0x10000 + ((unit & SURROGATE_BITS) << 10 | (low & SURROGATE_BITS));
}

static size_t append(struct lines *lines, size_t length, int character) {
    static const int lead[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    more = lines->encoding == BYTES ? 0 : more;
    lines->text[length++] = (char)(lead[more] | character >> 6 * more);
    while (more-- > 0) {
        lines->text[length++] = (char)(0x80 | (character >> 6 * more & 0x3f));
    }
    /* Lists that were joined have a mark at the start of each part. */
    return length == 3 && memcmp(lines->text, UTF8_BOM, 3) == 0 ? 0 : length;
}

enum line_status lines_next(struct lines *lines) {
    size_t length = 0;
    int character = next_character(lines);
    if (lines->after_cr && character == '\n') {
        character = next_character(lines);
    }
    lines->number++;
    for (; character != EOF && character != '\n' && character != '\r';
         character = next_character(lines)) {
        length = append(lines, length, character);
        if (length > LINE_BYTES_MAX) {
            return LINE_TOO_LONG;
        }
    }
    lines->text[length] = '\0';
    lines->after_cr = character == '\r';
    if (character == EOF && ferror(lines->stream)) {
        return LINE_READ_ERROR;
    }
    if (character == EOF && length == 0) {
        return LINE_END;
    }
    return strlen(lines->text) == length ? LINE_OK : LINE_NOT_TEXT;
}
