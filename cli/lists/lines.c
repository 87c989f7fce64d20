#include "lists/lines.h"

#include <errno.h>
#include <stdlib.h>

enum { INVALID = 0, SAMPLE = 4096, ASCII_RUN = 4 };

static const char UTF8_BOM[] = "\xef\xbb\xbf";

/* Returns false at the end. */
static bool read_more(struct lines *lines) {
    if (lines->is_exhausted) {
        return false;
    }
    memmove(lines->buffer, lines->buffer + lines->next, lines->filled -= lines->next);
    lines->next = 0;
    if (lines->status.kind != OS_FILE) {
        lines->before_waiting();
    }
    const int64_t got = os_read(lines->descriptor, lines->buffer + lines->filled,
                                sizeof lines->buffer - lines->filled);
    lines->error = got < 0 ? errno : 0;
    lines->is_exhausted = got <= 0;
    lines->filled += got > 0 ? (size_t)got : 0;
    return got > 0;
}

struct text lines_peek(struct lines *lines, size_t most) {
    while (lines->filled - lines->next < most && read_more(lines)) {
    }
    const size_t count = lines->filled - lines->next;
    const char *first = lines->buffer + lines->next;
    return (struct text){first, first + (count < most ? count : most)};
}

static size_t occurrences(struct text sample, char byte) {
    size_t count = 0;
    for (; sample.begin != sample.end; sample.begin++) {
        count += *sample.begin == byte;
    }
    return count;
}

/* A crash leaves such runs in a list of ordinary lines. */
static bool has_two_nuls_in_a_row(struct text sample) {
    for (; text_length(sample) >= 2; sample.begin++) {
        if (sample.begin[0] == '\0' && sample.begin[1] == '\0') {
            return true;
        }
    }
    return false;
}

/* Without a byte order mark, UTF-16 shows in the zero halves of ASCII characters, of which a
 * checksum has several in a row. This is the longest such run, if `high` is the place of that half.
 */
static size_t utf16_evidence(struct text sample, size_t high) {
    const unsigned char *bytes = (const unsigned char *)sample.begin;
    size_t longest = 0;
    for (size_t at = 0, run = 0; at + 1 < text_length(sample); at += 2) {
        const int unit = bytes[at + high] << 8 | bytes[at + 1 - high];
        if (at == 0 && unit == 0xfeff) {
            return SIZE_MAX;
        }
        run = unit > 0 && unit < 0x80 ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* One line from a pipe is sample enough, since the next may be long in coming. */
static void detect_form(struct lines *lines, bool expects_nul) {
    while (lines->filled < SAMPLE &&
           memchr(lines->buffer, expects_nul ? '\0' : '\n', lines->filled) == NULL &&
           read_more(lines)) {
    }
    const struct text sample = {lines->buffer, lines->buffer + lines->filled};
    const size_t nuls = occurrences(sample, '\0');
    const size_t little = utf16_evidence(sample, 1), big = utf16_evidence(sample, 0);
    if (expects_nul && nuls > 0) {
        lines->ends_with_nul = true;
    } else if (little >= ASCII_RUN || big >= ASCII_RUN) {
        lines->encoding = little >= big ? UTF16_LE : UTF16_BE;
    } else if (nuls > 0 && !has_two_nuls_in_a_row(sample)) {
        lines->ends_with_nul = nuls > occurrences(sample, '\n') || sample.end[-1] == '\0';
    }
}

struct lines *lines_open(const char *path, bool expects_nul, void (*before_waiting)(void)) {
    const int descriptor = strcmp(path, "-") == 0 ? OS_STDIN : os_open(path);
    if (descriptor < 0) {
        return NULL;
    }
    struct lines *lines = allocated(calloc(1, sizeof *lines));
    lines->descriptor = descriptor;
    lines->before_waiting = before_waiting;
    if (!os_status_of_open(descriptor, &lines->status)) {
        lines->status.kind = OS_OTHER;
    }
    detect_form(lines, expects_nul);
    return lines;
}

void lines_close(struct lines *lines) {
    if (lines->descriptor != OS_STDIN) {
        os_close(lines->descriptor);
    }
    free(lines);
}

static int next_byte(struct lines *lines) {
    return lines->next < lines->filled || read_more(lines)
               ? (unsigned char)lines->buffer[lines->next++]
               : EOF;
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
    if (lines->encoding == BYTES) {
        lines->text[length++] = (char)character;
    } else {
        length += utf8_put(lines->text + length, character);
    }
    /* Lists that were joined have a mark at the start of each part. */
    return length == 3 && memcmp(lines->text, UTF8_BOM, 3) == 0 ? 0 : length;
}

static bool ends_line(const struct lines *lines, int character) {
    return character == EOF ||
           (lines->ends_with_nul ? character == '\0' : character == '\n' || character == '\r');
}

enum line_status lines_next(struct lines *lines) {
    size_t length = 0;
    int character = next_character(lines);
    if (lines->last_end == '\r' && character == '\n') {
        lines->newline = "\r\n";
        character = next_character(lines);
    }
    lines->number++;
    for (; !ends_line(lines, character); character = next_character(lines)) {
        length = append(lines, length, character);
        if (length > LINE_BYTES_MAX) {
            return LINE_TOO_LONG;
        }
    }
    lines->text[length] = '\0';
    lines->last_end = character;
    if (character == '\n' || character == '\r') {
        lines->newline = character == '\n' ? "\n" : "\r";
    }
    if (character == EOF && lines->error != 0) {
        return LINE_READ_ERROR;
    }
    if (character == EOF && length == 0) {
        return LINE_END;
    }
    lines->is_unfinished = character == EOF;
    return strlen(lines->text) == length ? LINE_OK : LINE_NOT_TEXT;
}

const char *lines_fault(const struct lines *lines, enum line_status status) {
    if (status == LINE_READ_ERROR) {
        return strerror(lines->error);
    }
    return status == LINE_TOO_LONG
               ? "longer than 64 KiB; the rest of the list was not read"
               : "not text: a zero byte (-z makes it end a line), or broken UTF-16";
}
