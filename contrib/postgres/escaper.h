/* Spells a value as a field of COPY's text or CSV format, by the rules of PostgreSQL 18. It needs
 * nothing from PostgreSQL, and reads no byte outside the value. */
#ifndef ESCAPER_H
#define ESCAPER_H

#include "copy_format.h"

#include <hotloop/scan.h>

struct escaper {
    struct copy_format format;
    hotloop_byteset special;   /* a value with none of these is its own field */
    hotloop_byteset in_quotes; /* what CSV escapes */
    uint8_t marks[256];        /* for each byte: whether it is escaped, and how it changes then */
};

void escaper_init(struct escaper *escaper, struct copy_format format);

/* Whether each value made of these characters is its own field, unless it is empty. */
bool is_never_escaped(const struct escaper *escaper, const char *alphabet);

static inline size_t field_size_max(struct span value) {
    return 2 * value.size + 2;
}

/* Whether CSV would read the bare value as NULL, or as the end of the data. */
static inline bool is_csv_marker(const struct copy_format *format, struct span value) {
    return is_same_span(value, format->null_marker) ||
           (format->fields == 1 && is_same_span(value, (struct span){"\\.", 2}));
}

/* For escape_field, which has found the first `plain` bytes not to be special. */
char *escape_from(const struct escaper *escaper, struct span value, size_t plain,
                  bool forces_quotes, char *to);

/* Returns the end of the field. The value ends at a NUL, as the server's C string would. */
static HOTLOOP_ALWAYS_INLINE char *escape_field(const struct escaper *escaper, struct span value,
                                                bool forces_quotes, char *to) {
    const size_t plain = hotloop_find_in_set(value.text, value.size, &escaper->special);
    if (plain < value.size || forces_quotes ||
        (escaper->format.is_csv && is_csv_marker(&escaper->format, value))) {
        return escape_from(escaper, value, plain, forces_quotes, to);
    }
    return (char *)memcpy(to, value.text, plain) + plain;
}

#endif
