/* What splitter.h, which reads COPY's text and CSV formats, shares with escaper.h, which writes
 * them. */
#ifndef COPY_FORMAT_H
#define COPY_FORMAT_H

#include <stdbool.h>
#include <string.h>

struct span {
    const char *text; /* NULL for SQL's NULL */
    size_t size;
};

static inline struct span span_after(struct span span, size_t count) {
    return (struct span){span.text + count, span.size - count};
}

static inline bool is_same_span(struct span one, struct span other) {
    return one.size == other.size &&
           (one.size == 0 ||
            (one.text[0] == other.text[0] && memcmp(one.text, other.text, one.size) == 0));
}

struct copy_format {
    bool is_csv;
    bool is_crlf;   /* for reading */
    char delimiter; /* to read text, not a hex digit */
    char quote;     /* for CSV */
    char escape;    /* in text, the backslash */
    struct span null_marker;
    size_t fields; /* at least 1 */
};

/* In text, a backslash and the letter stand for the control character. */
#define EACH_ESCAPE_LETTER(PAIR)                                                                   \
    PAIR('b', '\b') PAIR('f', '\f') PAIR('n', '\n') PAIR('r', '\r') PAIR('t', '\t') PAIR('v', '\v')

#endif
