/* What a format of list consists of. Each is one file here, and is listed in FORMATS. */
#ifndef CLI_FORMAT_H
#define CLI_FORMAT_H

#include "crc/claim.h"

struct table {
    char separator; /* 0 if there is no table */
    size_t columns, name_column, digest_column;
    char label[40];  /* of the model that the header names, or "" */
    bool is_decimal; /* its title says so */
};

/* What the options, a list's name and its lines so far have shown. */
struct dialect {
    struct registry *registry;
    struct algorithms unnamed;   /* what a line that names no model may mean */
    const struct format *format; /* of the last entry, or NULL */
    struct table header;
    enum {
        NUMBERS_UNKNOWN,
        NUMBERS_HEX,
        NUMBERS_DECIMAL
    } numbers;                                 /* digests that are all digits */
    bool has_no_escapes, is_exact, has_chosen; /* the last by -a */
};

/* One way to read a line. */
struct reading {
    const struct format *format;
    struct text label, digest, size, name; /* as they stand in the line */
    enum certainty certainty; /* the digest's, unless `split` sets it. If it is only POSSIBLE, the
                                 reading counts only if its file exists */
    bool is_marked;           /* by the two blanks or the header that only its format has */
    bool is_escaped, is_quoted;
    bool has_other_digests; /* that are no CRCs */
    struct table table;
    struct claim claim;
};

/* What a line is written from. */
struct fields {
    const char *label, *digest, *name;
    uint64_t size;
    const struct table *table;
    bool has_no_escapes;
};

struct format {
    /* Finds the fields, or returns false. */
    bool (*split)(struct text line, const struct dialect *dialect, struct reading *reading);

    /* Adds the line without an ending, and returns NULL or why it can't. */
    const char *(*write)(struct string *line, const struct fields *fields);

    /* Whether a line that starts with "#" or ";", and has no file, is a comment in a list of this
     * format. `reading` is NULL if the format can't read it. Without this, it always is. */
    bool (*is_comment)(const char *line, const struct reading *reading,
                       const struct dialect *dialect);

    const char *names[FORMS];  /* what -f calls it with each form of digest */
    unsigned forms, own_forms; /* all that it is read with, and those that --exact takes */
    const char *implied;       /* its usual algorithm, if it has one of its own */
    uint32_t width;            /* of any other algorithm, or 0 */
    const char *extension;     /* of a list's name */

    enum { DASH_IS_STDIN, DASH_IS_FILE, DASH_IS_FILE_OR_STDIN } dash;
    bool starts_with_name; /* so that an entry may look like a comment */
    bool has_label;        /* in each line, whose punctuation leaves no doubt where the name is */
    bool is_upper_case;    /* its hex */
    bool is_beside_list;   /* names are relative to the list's folder, and may be as DOS has them */
    bool has_raw_names;    /* a name's line ends are written as they are */
};

extern const struct format tag_format, cksum_format, sfv_format, digest_first_format, rhash_format,
    table_format;

/* Where all else is equal, the earlier is the likelier. */
#define FORMATS                                                                                    \
    &tag_format, &cksum_format, &sfv_format, &digest_first_format, &rhash_format, &table_format

/* Whether a blank follows the "#" or ";" that starts it, as in prose. */
static inline bool is_remark(const char *line) {
    return is_blank(line[strspn(line, "#;")]);
}

/* rhash's lists have SFV's comments, and get SFV's lines. */
const char *sfv_write(struct string *line, const struct fields *fields);
bool sfv_is_comment(const char *line, const struct reading *reading, const struct dialect *dialect);

/* ---- Tables ---- */

/* If the line is a header, it fills in the table. */
bool table_read_header(struct table *table, struct text line, struct registry *registry);

bool tables_equal(const struct table *a, const struct table *b);

/* Whether it is blank, a row of empty cells, or Excel's "sep=". */
bool table_is_filler(struct text line);

/* ---- Names as sha256sum writes them: a line that starts with a backslash has \\, \n and \r. ----
 */

/* Adds a name to what the line has so far, and if need be puts the backslash in front of that. */
void add_name(struct string *line, const char *name, bool has_no_escapes);

/* Whether every backslash starts one of the three escapes. */
bool has_valid_escapes(const char *text);

/* In place, on text that has valid escapes. */
void unescape(char *text);

#endif
