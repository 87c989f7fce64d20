/* COPY FROM. Each of the server's loops handles one byte a turn. Before a turn, these functions
 * take all the bytes whose meaning is simple, and leave the state as the loop would have. Line
 * ends, delimiters, numeric escapes, the end marker and every error remain the loop's. */
#ifndef HOTLOOP_PG_COPY_FROM_H
#define HOTLOOP_PG_COPY_FROM_H

#include "copy.h"

static struct {
    hotloop_pg_dialect dialect;
    hotloop_byteset line_stops, field_stops, quoted_stops;
    char unescaped[256]; /* what a backslash and this byte stand for, or 0 if a number may follow */
    uintptr_t copied_by; /* how far from the line its copy is, or 0 if none was made */
} hotloop_pg_in;

static pg_noinline void hotloop_pg_make_input_tables(const CopyFormatOptions *options) {
    const hotloop_pg_dialect dialect = hotloop_pg_dialect_of(options);
    const char special = (char)(options->csv_mode ? dialect.quote : '\\');
    const char line[] = {'\n', '\r', special, dialect.escape};
    const char field[] = {dialect.delimiter, special}, quoted[] = {dialect.quote, dialect.escape};
    hotloop_pg_in.dialect = dialect;
    hotloop_byteset_init(&hotloop_pg_in.line_stops, line, options->csv_mode ? 4 : 3, 0);
    hotloop_byteset_init(&hotloop_pg_in.field_stops, field, sizeof field, 0);
    hotloop_byteset_init(&hotloop_pg_in.quoted_stops, quoted, sizeof quoted, 0);
    for (int byte = 0; byte < 256; byte++) {
        hotloop_pg_in.unescaped[byte] =
            (char)((byte >= '0' && byte <= '7') || byte == 'x' ? 0 : byte);
    }
    for (size_t index = 0; index < strlen(HOTLOOP_PG_LETTERS); index++) {
        hotloop_pg_in.unescaped[(unsigned char)HOTLOOP_PG_LETTERS[index]] =
            HOTLOOP_PG_CONTROLS[index];
    }
}

static HOTLOOP_ALWAYS_INLINE void hotloop_pg_prepare_input(const CopyFormatOptions *options) {
    if (unlikely(!hotloop_pg_is_current(&hotloop_pg_in.dialect, options))) {
        hotloop_pg_make_input_tables(options);
    }
}

/* The first byte from `next` on that isn't plain in a line, or `last`. */
static HOTLOOP_ALWAYS_INLINE const char *hotloop_pg_next_stop(const char *next, const char *last) {
    for (int seen = 0; seen < HOTLOOP_PG_SHORT_RUN; seen++, next++) {
        if (next == last || !hotloop_pg_is_plain(*next, &hotloop_pg_in.line_stops)) {
            return next;
        }
    }
    return next + hotloop_find_in_set_bulk(next, (size_t)(last - next), &hotloop_pg_in.line_stops);
}

/* A backslash protects the next byte, unless that is the dot of the end marker. */
static HOTLOOP_ALWAYS_INLINE const char *hotloop_pg_skip_text(const char *next, const char *last) {
    next += hotloop_find_in_set(next, (size_t)(last - next), &hotloop_pg_in.line_stops);
    while (last - next >= 2 && next[0] == '\\' && next[1] != '.') {
        next = hotloop_pg_next_stop(next + 2, last);
    }
    return next;
}

/* A quote opens or closes a quoted part. Inside one, an escape that isn't the quote protects the
 * next byte. Line ends are left to the server even there, because it counts them. */
static HOTLOOP_ALWAYS_INLINE const char *hotloop_pg_skip_csv(const char *next, const char *last,
                                                             bool *is_quoted) {
    const char quote = hotloop_pg_in.dialect.quote;
    next += hotloop_find_in_set(next, (size_t)(last - next), &hotloop_pg_in.line_stops);
    while (last - next >= 2 && next[0] != '\n' && next[0] != '\r') {
        if (next[0] == quote) {
            *is_quoted = !*is_quoted;
        } else if (*is_quoted) {
            if (next[1] == '\n' || next[1] == '\r') {
                break;
            }
            next++;
        }
        next = hotloop_pg_next_stop(next + 1, last);
    }
    return next;
}

/* Returns the index of the next byte that the search for a line's end must see. That is at most
 * the buffer's last, so the server reads more input exactly when it would have. */
static HOTLOOP_ALWAYS_INLINE int hotloop_pg_skip_in_line(const CopyFormatOptions *options,
                                                         const char *buffer, int index, int size,
                                                         bool *starts_line, bool *is_quoted,
                                                         bool is_escaped) {
    const char *const first = buffer + index, *const last = buffer + size - 1;
    const char *next = first;
    hotloop_pg_prepare_input(options);
    if (!options->csv_mode) {
        next = hotloop_pg_skip_text(first, last);
    } else if (!is_escaped && !(*starts_line && *first == '\\')) {
        next = hotloop_pg_skip_csv(first, last, is_quoted);
    }
    *starts_line = *starts_line && next == first;
    return (int)(next - buffer);
}

/* Comes before a line is split into fields, which the server writes to `to` with a NUL for each
 * delimiter. Until a quote or an escape is dropped, that is the line itself. So where the fields
 * are long, one copy of it here saves a copy of each. */
static HOTLOOP_ALWAYS_INLINE void hotloop_pg_start_fields(const CopyFormatOptions *options,
                                                          char *to, const char *line,
                                                          const char *end, int fields) {
    hotloop_pg_prepare_input(options);
    hotloop_pg_in.copied_by = 0;
    if ((end - line) / HOTLOOP_PG_SHORT_RUN > fields) {
        memcpy(to, line, (size_t)(end - line));
        hotloop_pg_in.copied_by = (uintptr_t)to - (uintptr_t)line;
    }
}

static HOTLOOP_ALWAYS_INLINE void hotloop_pg_take_plain(char **to, const char **next,
                                                        const char *end) {
    if ((uintptr_t)*to - (uintptr_t)*next == hotloop_pg_in.copied_by) {
        const size_t size =
            hotloop_find_in_set_bulk(*next, (size_t)(end - *next), &hotloop_pg_in.field_stops);
        *to += size;
        *next += size;
    } else {
        hotloop_pg_copy_plain(to, next, end, &hotloop_pg_in.field_stops);
    }
}

/* These three decode from `next` into *to, and return where they stopped. */

static HOTLOOP_ALWAYS_INLINE char *hotloop_pg_take_text(char **to, const char *next,
                                                        const char *end) {
    hotloop_pg_take_plain(to, &next, end);
    while (end - next >= 2 && next[0] == '\\' && hotloop_pg_in.unescaped[(unsigned char)next[1]]) {
        *(*to)++ = hotloop_pg_in.unescaped[(unsigned char)next[1]];
        next += 2;
        hotloop_pg_copy_plain(to, &next, end, &hotloop_pg_in.field_stops);
    }
    return unconstify(char *, next);
}

static HOTLOOP_ALWAYS_INLINE char *hotloop_pg_take_unquoted(char **to, const char *next,
                                                            const char *end) {
    hotloop_pg_take_plain(to, &next, end);
    return unconstify(char *, next);
}

static HOTLOOP_ALWAYS_INLINE char *hotloop_pg_take_quoted(char **to, const char *next,
                                                          const char *end) {
    const char escape = hotloop_pg_in.dialect.escape;
    for (;; next += 2) {
        hotloop_pg_copy_plain(to, &next, end, &hotloop_pg_in.quoted_stops);
        if (end - next < 2 || next[0] != escape ||
            hotloop_pg_is_plain(next[1], &hotloop_pg_in.quoted_stops)) {
            return unconstify(char *, next);
        }
        *(*to)++ = next[1];
    }
}

#endif
