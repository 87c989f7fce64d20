/* Both formats come from one body, with `csv` a constant. It is always inlined, as in PostgreSQL's
 * own COPY, where plain `inline` left the tests of the format in the loop. */
#include "splitter.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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

/* Delivers the held bytes followed by these. A plain field inside one chunk isn't copied. */
static HOTLOOP_ALWAYS_INLINE bool end_field(struct splitter *splitter, const uint8_t *data,
                                            size_t size, bool ends_row, bool csv) {
    bool is_null = csv && size == 0;
    if (splitter->held_size > 0 || splitter->is_encoded) {
        if (!hold(splitter, data, size)) {
            return false;
        }
        data = splitter->held;
        if (!csv && splitter->held_size == 2 && memcmp(data, "\\.", 2) == 0) {
            return fail(splitter,
                        "\\. ends the data in a psql script; split only what is before it");
        }
        is_null = !csv && splitter->held_size == 2 && memcmp(data, "\\N", 2) == 0;
        size = is_null ? 0 : decode(splitter->held, splitter->held_size, csv);
        splitter->held_size = 0;
        splitter->is_encoded = false;
    }
    splitter->receive(splitter->context, is_null ? NULL : data, size, ends_row);
    splitter->row += ends_row;
    splitter->in_row = !ends_row;
    return true;
}

static HOTLOOP_ALWAYS_INLINE bool feed(struct splitter *splitter, const uint8_t *chunk, size_t size,
                                       bool csv) {
    if (splitter->error[0] != '\0' || size == 0) {
        return splitter->error[0] == '\0';
    }
    const struct split_format *format = csv ? &split_csv : &split_text;
    const uint8_t *end = chunk + size, *field = chunk + (splitter->after_cr && *chunk == '\n');
    splitter->after_cr = false;
    for (const uint8_t *next = field; next != end;) {
        if (!csv && splitter->is_protected) {
            splitter->is_protected = false;
            next++;
        }
        next += hotloop_find_in_set(next, (size_t)(end - next), &splitter->stops);
        if (next == end) {
            break;
        }
        const uint8_t stop = *next++;
        if (stop == format->special) {
            splitter->is_encoded = true;
            splitter->is_protected = !splitter->is_protected;
        } else if (!csv || !splitter->is_protected) {
            if (!end_field(splitter, field, (size_t)(next - 1 - field), stop != format->delimiter,
                           csv)) {
                return false;
            }
            if (stop == '\r') {
                splitter->after_cr = next == end;
                next += next != end && *next == '\n';
            }
            field = next;
        }
    }
    return field == end || hold(splitter, field, (size_t)(end - field));
}

/* The last row may lack its newline. */
static HOTLOOP_ALWAYS_INLINE bool finish(struct splitter *splitter, bool csv) {
    if (splitter->error[0] != '\0') {
        return false;
    }
    if (splitter->is_protected) {
        return fail(splitter, csv ? "unterminated quote" : "the data ends after a backslash");
    }
    return (!splitter->in_row && splitter->held_size == 0) ||
           end_field(splitter, (const uint8_t *)"", 0, true, csv);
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
