#include "read/read.h"

enum { SAMPLE = 4096, ASCII_RUN = 4, READ_MAX = 64 * 1024, CTRL_Z = 0x1a };

/* Returns false at the end. */
static bool read_more(struct lines *lines) {
    if (lines->is_exhausted) {
        return false;
    }
    memmove(lines->buffer, lines->buffer + lines->next, lines->filled -= lines->next);
    lines->offset += lines->next;
    lines->next = 0;
    const size_t filled = lines->filled, room = LEAST(sizeof lines->buffer - 1 - filled, READ_MAX);
    const int64_t got =
        source_read(lines->source, lines->buffer + filled, room, lines->offset + filled);
    lines->error = got < 0 ? errno : 0;
    lines->is_exhausted = got <= 0;
    lines->buffer[lines->filled += got > 0 ? (size_t)got : 0] = '\0';
    return got > 0;
}

const char *lines_peek(struct lines *lines, size_t least) {
    while (lines->filled - lines->next < least && read_more(lines)) {
    }
    return lines->buffer + lines->next;
}

/* How often the byte comes right after `before`, or with EOF after anything. */
static size_t occurrences(struct text sample, int before, char byte) {
    size_t count = 0;
    for (const char *next = sample.begin; next != sample.end; next++) {
        count += *next == byte && (before == EOF || (next != sample.begin && next[-1] == before));
    }
    return count;
}

/* Without a byte order mark, UTF-16 shows in the zero halves of ASCII characters, of which a
 * checksum has several in a row. This is the longest run that has that half at `high`. */
static size_t utf16_evidence(struct text sample, size_t high) {
    const unsigned char *bytes = (const unsigned char *)sample.begin;
    size_t longest = 0;
    for (size_t at = 0, run = 0; at + 1 < text_length(sample); at += 2) {
        const int unit = bytes[at + high] << 8 | bytes[at + 1 - high];
        if (at == 0 && unit == 0xfeff) {
            return SIZE_MAX;
        }
        run = unit > 0 && unit < 0x80 ? run + 1 : 0;
        longest = MOST(run, longest);
    }
    return longest;
}

/* One line from a pipe is sample enough, since the next may be long in coming. A crash leaves runs
 * of NULs in a list of ordinary lines. */
struct lines *lines_start(struct source *source, bool expects_nul) {
    struct lines *lines = memset(scratch(sizeof *lines), 0, offsetof(struct lines, buffer));
    lines->source = source;
    while (lines->filled < SAMPLE &&
           memchr(lines->buffer, expects_nul ? '\0' : '\n', lines->filled) == NULL &&
           read_more(lines)) {
    }
    const struct text sample = {lines->buffer, lines->buffer + lines->filled};
    const size_t nuls = occurrences(sample, EOF, '\0'), feeds = occurrences(sample, EOF, '\n');
    lines->has_bare_lf = feeds > occurrences(sample, '\r', '\n');
    const size_t little = utf16_evidence(sample, 1), big = utf16_evidence(sample, 0);
    if (expects_nul && (nuls > 0 || lines->filled == 0)) {
        lines->ends_with_nul = true;
    } else if (little >= ASCII_RUN || big >= ASCII_RUN) {
        lines->encoding = little >= big ? UTF16_LE : UTF16_BE;
    } else if (nuls > 0 && occurrences(sample, '\0', '\0') == 0) {
        lines->ends_with_nul = nuls > feeds || sample.end[-1] == '\0';
    }
    return lines;
}

struct lines *lines_again(const struct lines *lines) {
    struct lines *again = memset(scratch(sizeof *again), 0, offsetof(struct lines, buffer) + 1);
    again->source = lines->source;
    again->encoding = lines->encoding;
    again->ends_with_nul = lines->ends_with_nul;
    again->has_bare_lf = lines->has_bare_lf;
    return again;
}

static size_t unit_size(const struct lines *lines) {
    return lines->encoding == BYTES ? 1 : 2;
}

/* The byte or UTF-16 unit that starts `at` bytes past `next`, or EOF. */
static inline int unit_at(struct lines *lines, size_t at) {
    while (lines->next + at + unit_size(lines) > lines->filled) {
        if (!read_more(lines)) {
            return EOF;
        }
    }
    const unsigned char *bytes = (unsigned char *)lines->buffer + lines->next + at;
    const size_t high = lines->encoding == UTF16_LE;
    return lines->encoding == BYTES ? *bytes : bytes[high] << 8 | bytes[1 - high];
}

static bool ends_line(const struct lines *lines, int unit) {
    return unit == EOF || (lines->ends_with_nul ? unit == '\0' : unit == '\n' || unit == '\r');
}

static size_t ending_size(struct lines *lines) {
    const int end = unit_at(lines, 0);
    const bool is_pair = end == '\r' && unit_at(lines, unit_size(lines)) == '\n';
    if (end > 0) {
        lines->newline = is_pair ? "\r\n" : end == '\n' ? "\n" : "\r";
    }
    return end == EOF ? 0 : unit_size(lines) << is_pair;
}

uint64_t lines_after(struct lines *lines) {
    const size_t size = ending_size(lines);
    return lines->offset + lines->next + size;
}

/* Lists that were joined have a byte order mark at the start of each part. */
static size_t mark_size(struct lines *lines) {
    if (lines->encoding != BYTES) {
        return unit_at(lines, 0) == 0xfeff ? 2 : 0;
    }
    const bool has_start = unit_at(lines, 0) == 0xef && unit_at(lines, 1) == 0xbb;
    return has_start && unit_at(lines, 2) == 0xbf ? 3 : 0;
}

static enum line_status give(struct lines *lines, enum line_status status, const char *text) {
    lines->text = text;
    return status;
}

static enum line_status decode(struct lines *lines, struct text raw) {
    const struct text text = os_convert(raw, lines->encoding, BYTES);
    if (text.begin == NULL && errno != EILSEQ) {
        return give(lines, LINE_READ_ERROR, "this system's iconv can't convert UTF-16");
    }
    return text.begin != NULL && memchr(text.begin, '\0', text_length(text)) == NULL
               ? give(lines, LINE_OK, copy_text(text))
               : give(lines, LINE_BAD,
                      "not text: a zero byte (-z makes it end a line), or broken UTF-16");
}

enum line_status lines_next(struct lines *lines) {
    const size_t unit = unit_size(lines);
    size_t skipped = lines->number++ > 0 ? ending_size(lines) : 0;
    do {
        lines->next += skipped;
    } while ((skipped = mark_size(lines)) > 0);
    size_t length = unit == 1 ? strcspn(lines->buffer + lines->next, "\n\r") : 0;
    int end;
    const bool is_empty_record = lines->ends_with_nul && unit_at(lines, 0) == '\0';
    for (length = LEAST(length, LINE_BYTES_MAX);
         !ends_line(lines, end = unit_at(lines, length)) ||
         (is_empty_record && !unit_at(lines, length + 1));) {
        if ((length += unit) > unit * LINE_BYTES_MAX) {
            lines->is_exhausted = true;
            lines->buffer[lines->filled = lines->next] = '\0';
            return give(lines, LINE_BAD, "longer than 64 KiB; the rest of the list was not read");
        }
    }
    if (end == EOF && lines->error != 0) {
        const char *lost = "no temporary copy of the pipe could be kept; give the list as a file";
        return give(lines, LINE_READ_ERROR,
                    lines->source->spill_error != 0 ? lost : strerror(lines->error));
    }
    length = end == EOF ? lines->filled - lines->next : length; /* maybe with half a unit */
    while (end == EOF && !lines->ends_with_nul && length >= unit &&
           unit_at(lines, length - unit) == CTRL_Z) {
        length -= unit;
        lines->buffer[lines->filled -= unit] = '\0';
        lines->trailer += unit;
    }
    if (end == EOF && length == 0) {
        return LINE_END;
    }
    const char *begin = lines->buffer + lines->next;
    lines->is_unfinished = end == EOF;
    lines->begin = lines->offset + lines->next;
    lines->end = lines->begin + length;
    lines->next += length;
    return is_empty_record ? give(lines, LINE_BAD, "an empty record, so the list is damaged")
                           : decode(lines, (struct text){begin, begin + length});
}
