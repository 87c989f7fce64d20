/* The formats of list. Each is one file here, and is listed in FORMATS. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "crc/crc.h"

struct table {
    char separator; /* 0 if there is no table */
    size_t columns, name_column, digest_column;
    char label[40];  /* of the model that the header names, or "" */
    bool is_decimal; /* its title says so */
};

/* What a list's digests are if they are all digits. */
enum numbers { NUMBERS_UNKNOWN, NUMBERS_HEX, NUMBERS_DECIMAL };

/* What the options, a list's name and its lines so far have shown. */
struct dialect {
    struct registry *registry;
    struct algorithms unnamed;   /* what a line that names no model may mean */
    const struct format *format; /* of the last entry, or NULL */
    struct table header;
    enum numbers numbers;
    bool has_no_escapes, is_exact, has_chosen; /* the last by -a */
};

/* One way to read a line. */
struct reading {
    const struct dialect *dialect;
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

/* How the lines of a list are written. */
struct style {
    const struct format *format;
    enum form form;
    bool is_upper_case, has_no_escapes;
    struct algorithms algorithms; /* only labelled lines can have several */
    uint64_t part_size;
    struct table table;
};

/* What a line is written from. */
struct fields {
    const struct style *style;
    const char *label, *digest, *name;
    uint64_t size;
};

struct format {
    bool (*split)(struct text line, struct reading *reading); /* whether it found the fields */
    const char *(*write)(const struct fields *fields);        /* NULL for what `limit` says */
    const char *limit;

    /* Whether a line that starts with "#" or ";", and has no file, is a comment in a list of this
     * format. `reading` has no certainty if the format can't read it. Without this, it always is.
     */
    bool (*is_comment)(const char *line, const struct reading *reading);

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
#define IS_REMARK(line) is_blank((line)[strspn(line, "#;")])

/* rhash's lists have SFV's comments, and get SFV's lines. */
const char *sfv_write(const struct fields *fields);
bool sfv_is_comment(const char *line, const struct reading *reading);

struct table table_of_header(struct text line, struct registry *registry); /* {0} if it is none */
bool tables_equal(const struct table *a, const struct table *b);
bool table_is_filler(const char *line); /* blank, a row of empty cells, or Excel's "sep=" */

/* ---- escape.c: as sha256sum has it, a line that starts with a backslash has \\, \n and \r ---- */

const char *line_with_name(const char *before, const char *name, const char *after, bool is_raw);
const char *unescaped(const char *text); /* NULL if a backslash starts no escape */

/* ---- entry.c: where a line has several readings, the caller picks by which file exists ---- */

/* Each format may read a line with and without escapes. */
enum { READINGS_MAX = 2 * LENGTH(((const struct format *[]){FORMATS})) };

struct entry {
    const char *line;
    const struct dialect *dialect;
    const char *fault; /* why a reading failed, or NULL */
    size_t count;
    struct reading *readings[READINGS_MAX]; /* the likeliest first */
};

struct entry entry_parse(const char *line, const struct dialect *dialect);

/* A short cut: it finds only the reading in the dialect's format, if none could be likelier. */
struct entry entry_parse_usual(const char *line, const struct dialect *dialect);

const char *entry_fault(const struct entry *entry); /* if it turns out to be no entry */

/* Whether a line that starts with "#" or ";" is a comment even where names may start so. */
bool entry_is_comment(const struct entry *entry);

/* The ways to take a reading's name, in the order in which they are tried. TIDY drops the blanks,
 * quotes and `*` that people and other tools add. */
enum way { EXACT, UNINDENTED, TIDY, SLASHED, TIDY_AND_SLASHED, WAYS };

/* It is NULL if it would only repeat an earlier way, or name a folder. */
const char *reading_name(const struct reading *reading, enum way way);

/* ---- style.c: the first three return a fault ---- */

const char *style_set_format(struct style *style, const char *name);        /* as -f calls it */
const char *style_complete(struct style *style, struct registry *registry); /* with defaults */
const char *style_fit_part_size(struct style *style);

const struct format *format_by_extension(const char *path); /* of a list, or NULL */
void style_request(const struct style *style, struct sums *sums);
const char *write_digest(const struct style *style, const struct sum *sum, uint64_t size);

/* The line for a file's sum, without an ending, or NULL for what its format's `limit` says. */
const char *write_entry(const struct style *, const struct sum *, uint64_t size, const char *name);

#endif
