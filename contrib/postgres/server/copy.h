/* What COPY FROM and COPY TO share. A byte is "plain" if the loop that meets it only passes it on.
 * Like all of these headers, this one puts declarations first, as PostgreSQL's warnings demand. */
#ifndef HOTLOOP_PG_COPY_H
#define HOTLOOP_PG_COPY_H

#include "commands/copy.h"

#include <hotloop/scan.h>

/* A run of up to this many plain bytes takes less time in a loop than in a call. */
#define HOTLOOP_PG_SHORT_RUN 8

/* The text format writes each of these controls as a backslash and its letter. */
#define HOTLOOP_PG_CONTROLS "\b\f\n\r\t\v"
#define HOTLOOP_PG_LETTERS "bfnrtv"

/* The options that decide which bytes are plain. A process keeps its tables for the last ones that
 * it saw, and compares on every call, since one COPY can run inside another. */
typedef struct hotloop_pg_dialect {
    char delimiter, quote, escape; /* the text format has neither of the last two */
} hotloop_pg_dialect;

static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_is_current(const hotloop_pg_dialect *dialect,
                                                        const CopyFormatOptions *options) {
    return dialect->delimiter == options->delim[0] &&
           (options->csv_mode
                ? dialect->quote == options->quote[0] && dialect->escape == options->escape[0]
                : dialect->quote == '\0');
}

static inline hotloop_pg_dialect hotloop_pg_dialect_of(const CopyFormatOptions *options) {
    hotloop_pg_dialect dialect = {options->delim[0], '\0', '\0'};
    if (options->csv_mode) {
        dialect.quote = options->quote[0];
        dialect.escape = options->escape[0];
    }
    return dialect;
}

static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_is_plain(char byte, const hotloop_byteset *stops) {
    return !stops->contains[(unsigned char)byte];
}

/* Copies the plain bytes at *from, up to `end`, and advances both pointers past them. */
static HOTLOOP_ALWAYS_INLINE void
hotloop_pg_copy_plain(char **to, const char **from, const char *end, const hotloop_byteset *stops) {
    size_t size;
    for (int copied = 0; copied < HOTLOOP_PG_SHORT_RUN; copied++) {
        if (*from == end || !hotloop_pg_is_plain(**from, stops)) {
            return;
        }
        *(*to)++ = *(*from)++;
    }
    size = hotloop_find_in_set_bulk(*from, (size_t)(end - *from), stops);
    memcpy(*to, *from, size);
    *to += size;
    *from += size;
}

#endif
