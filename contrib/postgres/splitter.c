/* Both formats come from one body, with `csv` a constant. It is always inlined, as in PostgreSQL's
 * own COPY, where plain `inline` left the tests of the format in the loop. */
#include "splitter.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char stray_cr[] = "a carriage return in the data";
static const char stray_marker[] = "the end marker \\. isn't at the end of its line";

void splitter_init(struct splitter *splitter, const struct split_format *format,
                   split_receiver *receive, void *context) {
    const uint8_t stops[] = {'\n', '\r', format->delimiter, format->special};
    *splitter = (struct splitter){.receive = receive, .context = context, .row = 1};
    hotloop_byteset_init(&splitter->stops, stops, sizeof stops, 0);
}

void splitter_release(struct splitter *splitter) {
    free(splitter->held);
}

static bool fail(struct splitter *splitter, const char *cause) {
    snprintf(splitter->error, sizeof splitter->error, "row %" PRIu64 ": %s", splitter->row, cause);
    return false;
}

static bool hold(struct splitter *splitter, const uint8_t *data, size_t size) {
    const size_t needed = splitter->held_size + size;
    if (needed >= splitter->held_capacity) {
        uint8_t *grown = realloc(splitter->held, 2 * needed + 1);
        if (grown == NULL) {
            return fail(splitter, "out of memory");
        }
        splitter->held = grown;
        splitter->held_capacity = 2 * needed + 1;
    }
    memcpy(splitter->held + splitter->held_size, data, size);
    splitter->held[needed] = '\0'; /* lets the decoders look one byte ahead */
    splitter->held_size = needed;
    return true;
}

/* Reads up to `most` digits, of which there is at least one. */
static uint8_t read_number(const uint8_t **text, int base, size_t most) {
    char digits[4] = "";
    for (size_t count = 0;
         count < most && (base == 16 ? isxdigit(**text) : **text >= '0' && **text <= '7');) {
        digits[count++] = (char)*(*text)++;
    }
    return (uint8_t)strtoul(digits, NULL, base);
}

static uint8_t read_escape(const uint8_t **text) {
    static const char letters[] = "bfnrtv", controls[] = "\b\f\n\r\t\v";
    if (**text >= '0' && **text <= '7') {
        return read_number(text, 8, 3);
    }
    const uint8_t first = *(*text)++;
    if (first == 'x' && isxdigit(**text)) {
        return read_number(text, 16, 2);
    }
    const char *letter = memchr(letters, first, sizeof letters - 1);
    return letter != NULL ? (uint8_t)controls[letter - letters] : first;
}

/* In place; returns the new size. */
static HOTLOOP_ALWAYS_INLINE size_t decode(uint8_t *field, size_t size, bool csv) {
    uint8_t *to = field;
    bool quoted = false;
    for (const uint8_t *from = field; from != field + size;) {
        const uint8_t byte = *from++;
        if (!csv) {
            *to++ = byte == '\\' ? read_escape(&from) : byte;
        } else if (byte != '"') {
            *to++ = byte;
        } else if (quoted && *from == '"') {
            *to++ = *from++;
        } else {
            quoted = !quoted;
        }
    }
    return (size_t)(to - field);
}

static bool holds(const struct splitter *splitter, const char two_bytes[2]) {
    return splitter->held_size == 2 && memcmp(splitter->held, two_bytes, 2) == 0;
}

/* Delivers the held bytes followed by these. A plain field inside one chunk isn't copied. */
static HOTLOOP_ALWAYS_INLINE bool end_field(struct splitter *splitter, const uint8_t *data,
                                            size_t size, bool ends_row, bool csv) {
    bool is_null = csv && size == 0;
    if (splitter->held_size > 0 || splitter->is_encoded) {
        if (!hold(splitter, data, size)) {
            return false;
        }
        data = splitter->held;
        is_null = !csv && holds(splitter, "\\N");
        size = is_null ? 0 : decode(splitter->held, splitter->held_size, csv);
        splitter->held_size = 0;
        splitter->is_encoded = false;
    }
    splitter->receive(splitter->context, is_null ? NULL : data, size, ends_row);
    splitter->row += ends_row;
    splitter->in_row = !ends_row;
    return true;
}

/* Removes the last `count` held bytes. */
static void drop(struct splitter *splitter, size_t count) {
    splitter->held_size -= count;
    splitter->held[splitter->held_size] = '\0';
}

/* In text, the marker may also end a row that has data. In CSV it is data unless it is alone. */
static HOTLOOP_ALWAYS_INLINE bool end_line(struct splitter *splitter, const uint8_t *data,
                                           size_t size, uint8_t stop, bool csv) {
    const enum line_end kind = splitter->line_end;
    if (stop == '\r' ? kind == LINE_END_LF : kind == LINE_END_CR || kind == LINE_END_CRLF) {
        return fail(splitter, stop == '\r' ? stray_cr : "a line feed in the data");
    }
    if (csv ? !splitter->in_row && splitter->held_size + size == 2 : splitter->after_marker) {
        if (!hold(splitter, data, size)) {
            return false;
        }
        size = 0;
        splitter->has_ended = !splitter->in_row && holds(splitter, "\\.");
    }
    if (splitter->after_marker) { /* its line end sets no kind */
        drop(splitter, 2);
        splitter->after_marker = false;
        splitter->after_cr = kind == LINE_END_CRLF;
    } else if (stop == '\r') {
        splitter->after_cr = kind != LINE_END_CR;
    } else {
        splitter->line_end = LINE_END_LF;
    }
    splitter->row += splitter->has_ended;
    return splitter->has_ended || end_field(splitter, data, size, true, csv);
}

/* Decides what a CR meant, once the next byte is known. */
static bool settle_cr(struct splitter *splitter, bool lf_follows) {
    splitter->after_cr = false;
    if (splitter->line_end == LINE_END_CRLF && !lf_follows) {
        splitter->row--;
        return fail(splitter, stray_cr);
    }
    splitter->line_end = lf_follows ? LINE_END_CRLF : LINE_END_CR;
    return true;
}

static HOTLOOP_ALWAYS_INLINE bool feed(struct splitter *splitter, const uint8_t *chunk, size_t size,
                                       bool csv) {
    if (splitter->error[0] != '\0' || size == 0) {
        return splitter->error[0] == '\0';
    }
    const struct split_format *format = csv ? &split_csv : &split_text;
    const uint8_t *end = chunk + size, *field = chunk;
    for (const uint8_t *next = chunk; next != end;) {
        if (splitter->after_cr) {
            if (!settle_cr(splitter, *next == '\n')) {
                return false;
            }
            field = next += *next == '\n';
        } else if (splitter->has_ended) {
            return true;
        } else if (!csv && splitter->is_protected) {
            splitter->is_protected = false;
            splitter->after_marker = *next++ == '.';
        } else if (!csv && splitter->after_marker && *next != '\n' && *next != '\r') {
            return fail(splitter, stray_marker);
        } else if ((next += hotloop_find_in_set(next, (size_t)(end - next), &splitter->stops)) !=
                   end) {
            const size_t before = (size_t)(next - field);
            const uint8_t stop = *next++;
            if (stop == format->special) {
                splitter->is_encoded = true;
                splitter->is_protected = !splitter->is_protected;
            } else if (!csv || !splitter->is_protected) {
                if (stop == format->delimiter ? !end_field(splitter, field, before, false, csv)
                                              : !end_line(splitter, field, before, stop, csv)) {
                    return false;
                }
                field = next;
            }
        }
    }
    return field == end || hold(splitter, field, (size_t)(end - field));
}

/* The last row may lack its line end. A backslash with nothing after it is dropped. */
static HOTLOOP_ALWAYS_INLINE bool finish(struct splitter *splitter, bool csv) {
    if (splitter->error[0] != '\0' || (splitter->after_cr && !settle_cr(splitter, false))) {
        return false;
    }
    if (splitter->has_ended || (!splitter->in_row && splitter->held_size == 0)) {
        return true;
    }
    if (csv ? splitter->is_protected : splitter->after_marker) {
        return fail(splitter, csv ? "unterminated quote" : stray_marker);
    }
    if (splitter->is_protected) {
        drop(splitter, 1);
    }
    return end_field(splitter, (const uint8_t *)"", 0, true, csv);
}

bool split_text_feed(struct splitter *splitter, const uint8_t *chunk, size_t size) {
    return feed(splitter, chunk, size, false);
}

bool split_csv_feed(struct splitter *splitter, const uint8_t *chunk, size_t size) {
    return feed(splitter, chunk, size, true);
}

static bool text_finish(struct splitter *splitter) {
    return finish(splitter, false);
}

static bool csv_finish(struct splitter *splitter) {
    return finish(splitter, true);
}

const struct split_format split_text = {'\t', '\\', split_text_feed, text_finish};
const struct split_format split_csv = {',', '"', split_csv_feed, csv_finish};
