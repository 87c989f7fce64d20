/* COPY TO. These write a field straight into the row's buffer. They return false, with the row as
 * it was, for what they leave to the server: an encoding whose characters contain ASCII bytes, and
 * a row so long that the limit on a buffer's size may matter. */
#ifndef HOTLOOP_PG_COPY_TO_H
#define HOTLOOP_PG_COPY_TO_H

#include "copy.h"
#include "lib/stringinfo.h"
#include "utils/memutils.h"

static struct {
    hotloop_pg_dialect dialect;
    hotloop_byteset stops; /* in text, what may need a backslash; in CSV, what needs quotes */
    hotloop_byteset quoted_stops; /* what needs an escape inside quotes */
    char escaped[256];            /* what follows the backslash for this byte, or 0 for no escape */
} hotloop_pg_out;

static pg_noinline void hotloop_pg_make_output_tables(const CopyFormatOptions *options) {
    const hotloop_pg_dialect dialect = hotloop_pg_dialect_of(options);
    const char text[] = {dialect.delimiter, '\\'}, quoted[] = {dialect.quote, dialect.escape};
    const char csv[] = {dialect.delimiter, dialect.quote, '\n', '\r', '\0'};
    hotloop_pg_out.dialect = dialect;
    if (options->csv_mode) {
        hotloop_byteset_init(&hotloop_pg_out.stops, csv, sizeof csv, 0);
        hotloop_byteset_init(&hotloop_pg_out.quoted_stops, quoted, sizeof quoted, 0);
        return;
    }
    hotloop_byteset_init(&hotloop_pg_out.stops, text, sizeof text, '\r' + 1);
    memset(hotloop_pg_out.escaped, 0, sizeof hotloop_pg_out.escaped);
    hotloop_pg_out.escaped['\\'] = '\\';
    hotloop_pg_out.escaped[(unsigned char)dialect.delimiter] = dialect.delimiter;
    for (size_t index = 0; index < strlen(HOTLOOP_PG_LETTERS); index++) {
        hotloop_pg_out.escaped[(unsigned char)HOTLOOP_PG_CONTROLS[index]] =
            HOTLOOP_PG_LETTERS[index];
    }
}

static HOTLOOP_ALWAYS_INLINE void hotloop_pg_prepare_output(const CopyFormatOptions *options) {
    if (unlikely(!hotloop_pg_is_current(&hotloop_pg_out.dialect, options))) {
        hotloop_pg_make_output_tables(options);
    }
}

static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_end_row_at(StringInfo row, char *end) {
    *end = '\0';
    row->len = (int)(end - row->data);
    return true;
}

/* A short plain field needs no call at all, not even strlen: NUL is one of the stops. */
static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_send_short(StringInfo row, const char *field) {
    char *const to = row->data + row->len;
    if (row->maxlen - row->len <= HOTLOOP_PG_SHORT_RUN) {
        return false;
    }
    for (int size = 0; size <= HOTLOOP_PG_SHORT_RUN; size++) {
        const char byte = field[size];
        if (!hotloop_pg_is_plain(byte, &hotloop_pg_out.stops)) {
            if (byte == '\0') {
                return hotloop_pg_end_row_at(row, to + size);
            }
            break;
        }
        to[size] = byte;
    }
    *to = '\0';
    return false;
}

/* Makes room for a field with every byte escaped, in quotes. Returns where it goes, or NULL. */
static HOTLOOP_ALWAYS_INLINE char *hotloop_pg_make_room(StringInfo row, size_t size) {
    const size_t most = 2 * size + 2;
    if (unlikely(most >= (size_t)(row->maxlen - row->len))) {
        if ((size_t)row->len + most > MaxAllocSize / 4) {
            return NULL;
        }
        enlargeStringInfo(row, (int)most);
    }
    return row->data + row->len;
}

/* Copies a field's first run of plain bytes, which is usually all of it, and returns its size. */
static HOTLOOP_ALWAYS_INLINE size_t hotloop_pg_copy_first_run(char *to, const char *field,
                                                              size_t size) {
    const size_t plain = hotloop_find_in_set(field, size, &hotloop_pg_out.stops);
    memcpy(to, field, plain);
    return plain;
}

static pg_noinline bool hotloop_pg_send_any_text(StringInfo row, const char *field) {
    const size_t size = strlen(field);
    const char *const end = field + size;
    char *to = hotloop_pg_make_room(row, size);
    size_t plain;
    if (to == NULL) {
        return false;
    }
    plain = hotloop_pg_copy_first_run(to, field, size);
    for (to += plain, field += plain; field != end;) {
        const char byte = *field++, escaped = hotloop_pg_out.escaped[(unsigned char)byte];
        if (escaped != '\0') {
            *to++ = '\\';
            *to++ = escaped;
        } else {
            *to++ = byte;
        }
        hotloop_pg_copy_plain(&to, &field, end, &hotloop_pg_out.stops);
    }
    return hotloop_pg_end_row_at(row, to);
}

static pg_noinline bool hotloop_pg_send_any_csv(StringInfo row, const char *field, bool is_quoted) {
    const hotloop_pg_dialect dialect = hotloop_pg_out.dialect;
    const size_t size = strlen(field);
    const char *const end = field + size;
    char *to = hotloop_pg_make_room(row, size);
    if (to == NULL) {
        return false;
    }
    if (!is_quoted && hotloop_pg_copy_first_run(to, field, size) == size) {
        return hotloop_pg_end_row_at(row, to + size);
    }
    *to++ = dialect.quote;
    for (;;) {
        hotloop_pg_copy_plain(&to, &field, end, &hotloop_pg_out.quoted_stops);
        if (field == end) {
            break;
        }
        *to++ = dialect.escape;
        *to++ = *field++;
    }
    *to++ = dialect.quote;
    return hotloop_pg_end_row_at(row, to);
}

static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_send_text(const CopyFormatOptions *options,
                                                       bool embeds_ascii, StringInfo row,
                                                       const char *field) {
    if (embeds_ascii) {
        return false;
    }
    hotloop_pg_prepare_output(options);
    return hotloop_pg_send_short(row, field) || hotloop_pg_send_any_text(row, field);
}

/* A field that is alone in its row could be the end marker, which the server knows to quote. */
static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_send_csv(const CopyFormatOptions *options,
                                                      bool embeds_ascii, StringInfo row,
                                                      const char *field, bool is_quoted,
                                                      bool is_alone) {
    if (embeds_ascii || (is_alone && field[0] == '\\' && field[1] == '.')) {
        return false;
    }
    hotloop_pg_prepare_output(options);
    return (!is_quoted && hotloop_pg_send_short(row, field)) ||
           hotloop_pg_send_any_csv(row, field, is_quoted);
}

#endif
