/* Splits COPY's text and CSV formats into rows and fields, by the rules of PostgreSQL 18. It takes
 * only ordinary rows: the end marker and whatever is wrong are left to the caller, which in
 * hotloop_copy means the server. It needs nothing from PostgreSQL, and is a worked example of
 * hotloop_byte_masks.
 *
 *     for (size_t rows = split_rows(&format, input, size, lists, &cursor).rows; rows > 0; rows--) {
 *         split_next_row(&format, &cursor);
 *         ... split_next_field(&format, &cursor, true), once for each of format.fields ...
 *     }
 */
#ifndef SPLITTER_H
#define SPLITTER_H

#include "copy_format.h"

#include <hotloop/base.h>

/* Short texts are read and written in whole steps, so every text is followed by this many bytes. */
enum { SPLIT_PADDING = 32 };

/* Offsets have 16 bits. The largest ends the list of drops. */
enum { SPLIT_SIZE_MAX = UINT16_MAX };

struct split_line {
    uint16_t feed;        /* the offset of its LF */
    uint16_t inner_lines; /* line ends inside its quotes, counted as the server does */
};

/* It moves along three lists of offsets into the input. */
struct split_cursor {
    const char *input;
    const struct split_line *line;
    const uint16_t *end;  /* of each field */
    const uint16_t *drop; /* the quotes and escapes that aren't data */
    size_t start;         /* of the next field */
    char *decoded;        /* where the next field goes if it has to be decoded */
    bool has_raw_bytes;   /* whether an escape in this row gave a NUL, or a byte that isn't ASCII */
};

/* The bytes of scratch space for an input of this size: the three lists, and the decoded fields. */
static inline size_t split_scratch_size(size_t size) {
    return size * (sizeof(struct split_line) + 2 * sizeof(uint16_t) + 1) + sizeof(uint16_t) +
           SPLIT_PADDING;
}

struct split_result {
    size_t rows, size;
    /* Whether the next row has a wrong number of fields or kind of line end, or, in text, a
     * backslash before a period. If not, it is incomplete. */
    bool is_next_odd;
};

/* Finds the ordinary rows at the start of up to SPLIT_SIZE_MAX bytes, and sets the cursor before
 * the first. `scratch` is aligned as by malloc, and the cursor points into it. */
struct split_result split_rows(const struct copy_format *format, const char *input, size_t size,
                               void *scratch, struct split_cursor *cursor);

struct split_row {
    struct span line; /* without its end */
    size_t inner_lines;
};

/* Whether any field of the next row has to be decoded. */
static inline bool split_next_has_drops(const struct split_cursor *cursor) {
    return *cursor->drop < cursor->line->feed;
}

/* Only after every field of the row before. */
static inline struct split_row split_next_row(const struct copy_format *format,
                                              struct split_cursor *cursor) {
    const struct split_line line = *cursor->line++;
    cursor->start += cursor->start > 0 && format->is_crlf;
    cursor->has_raw_bytes = false;
    const size_t size = line.feed - cursor->start - format->is_crlf;
    return (struct split_row){{cursor->input + cursor->start, size}, line.inner_lines};
}

/* Moves past all the fields of a row that has no drops. */
static inline void split_skip_plain_fields(const struct copy_format *format,
                                           struct split_cursor *cursor) {
    cursor->end += format->fields;
    cursor->start = cursor->end[-1] + 1U;
}

/* Both sides need their padding. */
static inline void copy_padded(char *to, const char *from, size_t size) {
    if (size > 4 * SPLIT_PADDING) {
        memcpy(to, from, size);
        return;
    }
    size_t done = 0;
    do {
        memcpy(to + done, from + done, SPLIT_PADDING);
        done += SPLIT_PADDING;
    } while (done < size);
}

struct split_decoded {
    const uint16_t *next_drop; /* the first of the later fields */
    uint32_t size;
    bool has_raw_bytes;
};

/* Decodes input[start, end), whose first drop is at `drop`. */
struct split_decoded split_decode(bool is_csv, const char *input, size_t start, size_t end,
                                  const uint16_t *drop, char *to);

/* `has_drops` is the row's, or true. Where it is a constant false, most of this falls away. */
static HOTLOOP_ALWAYS_INLINE struct span
split_next_field(const struct copy_format *format, struct split_cursor *cursor, bool has_drops) {
    const size_t start = cursor->start, end = *cursor->end++;
    const struct span raw = {cursor->input + start, end - start};
    const uint16_t *drop = cursor->drop;
    cursor->start = end + 1;

    /* The marker is compared before decoding, so "" and \\N are data. */
    if (is_same_span(raw, format->null_marker)) {
        while (has_drops && *cursor->drop < end) {
            cursor->drop++;
        }
        return (struct span){NULL, 0};
    }
    if (!has_drops || drop[0] >= end) {
        return raw;
    }
    if (format->is_csv && drop[0] == start && drop[1] == end - 1) { /* only wrapped in quotes */
        cursor->drop += 2;
        return (struct span){raw.text + 1, raw.size - 2};
    }
    char *text = cursor->decoded;
    const struct split_decoded decoded =
        split_decode(format->is_csv, cursor->input, start, end, drop, text);
    cursor->drop = decoded.next_drop;
    cursor->decoded += decoded.size;
    cursor->has_raw_bytes |= decoded.has_raw_bytes;
    return (struct span){text, decoded.size};
}

#endif
