/* The ways to read one line of a checksum list. It looks only at the text: where that allows
 * several readings, the caller picks one by which file exists. */
#ifndef CLI_ENTRY_H
#define CLI_ENTRY_H

#include "algorithm.h"

struct text {
    const char *begin, *end;
};

enum layout {
    TAG,          /* LABEL (name) = digest */
    DIGEST_FIRST, /* digest  name */
    SFV,          /* name digest */
    LAYOUTS,
};

struct reading {
    enum layout layout;
    struct text label; /* only in TAG */
    struct text digest;
    struct text exact_name; /* as `hotloop sum` would have meant it */
    struct text tidy_name;  /* without the blanks and the `*` that people and other tools add */
};

struct entry {
    bool is_escaped;
    size_t count;               /* 0 for a blank line or a comment */
    struct reading readings[2]; /* the likelier one first */
};

static inline size_t text_length(struct text text) {
    return (size_t)(text.end - text.begin);
}

/* `width` is that of the digests that come first on a line. On failure it says why. */
bool entry_parse(struct entry *entry, const char *line, uint32_t width, char cause[CAUSE_MAX]);

/* In hexadecimal or in base64. */
bool entry_digest(struct text digest, uint32_t width, uint64_t *crc);

#endif
