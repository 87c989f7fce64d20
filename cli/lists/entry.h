/* The ways to read one line of a checksum list. It looks only at the text: where that allows
 * several readings, the caller picks one by which file exists. */
#ifndef CLI_ENTRY_H
#define CLI_ENTRY_H

#include "lists/claims.h"
#include "lists/labels.h"
#include "lists/table.h"

/* Where all else is equal, the earlier is the likelier. */
enum layout {
    TAG,          /* LABEL (name) = digest */
    CKSUM,        /* decimal size name */
    SFV,          /* name hex */
    DIGEST_FIRST, /* digest  name */
    TABLE,        /* name,digest */
    LAYOUTS,
};

/* What the options, a list's name and its lines so far have shown. */
struct dialect {
    struct algorithms chosen; /* by -a */
    enum layout layout;       /* of the last entry, or LAYOUTS */
    struct table table;       /* if there was a header */
    bool has_no_escapes;
};

struct reading {
    enum layout layout;
    enum certainty certainty; /* if only POSSIBLE, it counts only if its file exists */
    bool is_marked;           /* by the two blanks or the header that only its layout has */
    bool is_escaped, is_quoted;
    struct text label, digest, size;
    struct text name;      /* as it stands */
    struct text tidy_name; /* without the blanks, quotes and `*` that people and other tools add */
    struct table table;
    struct claims claims;
};

struct entry {
    size_t count;
    struct reading *readings[2 * LAYOUTS]; /* the likeliest first */
    char cause[CAUSE_MAX];                 /* why it is no entry, if it turns out not to be */
    struct reading storage[2 * LAYOUTS];
};

void entry_parse(struct entry *entry, const char *line, const struct dialect *dialect);

#endif
