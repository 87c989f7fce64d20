/* The formats of list, and what a line says. Nothing here can see a file. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "crc/crc.h"

/* Each format is a bit of a set. Of two usual readings of a line, the earlier format's is taken. */
enum { TABLE = 1, TAG = 2, DIGEST_FIRST = 4, RHASH = 8, CKSUM = 16, SFV = 32, ONE_BLANK = 64 };
enum { NAME_CRC = 128, CRC_NAME = 256, FORMAT_COUNT = 9, TABLES = TABLE | NAME_CRC | CRC_NAME };
enum { ALL_FORMATS = 511, BESIDE_LIST = RHASH | SFV, NAME_FIRST = TABLES | BESIDE_LIST };

enum { NAME_BYTES_MAX = 4096 }; /* of a name that is searched for, or goes on over lines */

#define TABLE_SEPARATORS "\t,;|"

/* Columns count from 1, and 0 is none. It has no padding, so memcmp can compare two. */
struct table {
    uint32_t columns, digest_column, name_column, other_name_column, folder_column;
    char separator;  /* 0 if there is no table */
    bool is_decimal; /* its title says so */
    char label[42];  /* of the model that the header names, or "" */
};

/* How a list's lines are to be read. It is settled from the options and the list's text. */
struct dialect {
    struct registry *registry;
    struct algorithms unnamed; /* what a line that names no model may mean */
    unsigned asked, formats;   /* for a line that allows two: those of -f, and then the list's */
    unsigned seen;             /* the formats of the lines so far */
    struct table header;
    enum { NUMBERS_UNKNOWN, NUMBERS_HEX, NUMBERS_DECIMAL } numbers; /* what digits alone are */
    bool has_no_escapes, is_exact, has_chosen_model;
    bool is_sfv;         /* by -f or by its name */
    bool has_one_folder; /* names mean the same files, beside the list or not */
};

/* How well a line fits a format. A WEAK fit has a short digest that only a blank sets off, as any
 * text may. A USUAL one is laid out as `sum` or rhash writes it. Tags and headers label. */
enum fit { NO_FIT, WEAK, SHORT_DIGEST, SURE, USUAL, LABELLED, FITS };

/* What a line says, or is to say. */
struct entry {
    const struct format *format; /* NULL if it names no file */
    const struct dialect *dialect;
    const char *name;
    const char *other_name; /* the name as written if it was tidied, or the reverse, or NULL */
    const char *fault;      /* why it names none, unless line_fault can say */
    enum fit fit;
    unsigned sure_formats; /* all that it could well be in */
    struct text label, digest, size, written_name;
    struct claim claim;
    struct table table;
    bool has_no_escapes, is_quoted, is_tidied, has_other_digests;
    bool has_mark;   /* it starts with "#" or ";" */
    bool is_comment; /* or a header, or blank. It may have a reading all the same */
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

struct format {
    unsigned bit;
    enum fit (*split)(struct text line, struct entry *entry); /* by its layout alone */
    const char *(*write)(const struct entry *entry);
    const char *names[FORMS]; /* what -f calls it with each form of digest */
    unsigned forms;           /* that it is read with */
    const char *implied;      /* its usual algorithm, if it has one of its own */
    uint32_t width;           /* of any other algorithm, or 0 */
};

extern const struct format table_format, tag_format, digest_first_format, rhash_format,
    cksum_format, sfv_format, one_blank_format, name_crc_format, crc_name_format;
extern const struct format *const formats[FORMAT_COUNT]; /* in the order of their bits */

const char *sfv_write(const struct entry *entry); /* rhash's lists get SFV's lines too */

/* cksum writes a name's line ends as they are. It returns how much of what follows it took. */
size_t cksum_extend_name(struct entry *entry, const char *ahead, bool has_bare_lf);

struct table table_of_header(const char *line, struct registry *registry); /* {0} if it is none */

/* ---- escape.c: as sha256sum has it, a line that starts with a backslash has \\, \n and \r ---- */

const char *line_with_name(const char *before, const char *name, const char *after, bool is_raw);
const char *unescaped(const char *text); /* NULL if a backslash starts no escape */

/* ---- reading.c: what a line says if it is in a given format ---- */

void read_as(const struct format *, const char *line, const struct dialect *, struct entry *entry);
const char *line_fault(const char *line, const struct dialect *dialect); /* if it is in none */
bool is_beside_list(const struct format *format, const struct dialect *dialect);

/* ---- entry.c: a line's one reading ---- */

/* It notes headers and formats in the dialect. A line that has two readings has only a fault. */
struct entry entry_read(const char *line, struct dialect *dialect);

const char *option_for(const struct entry *entry); /* the -f that chooses it */

/* What is wanted of a set, or all of it if that is nothing. */
unsigned narrowed(unsigned set, unsigned wanted);

/* ---- style.c: the first three return a fault ---- */

const char *style_set_format(struct style *style, const char *name);        /* as -f calls it */
const char *style_complete(struct style *style, struct registry *registry); /* with defaults */
const char *style_fit_part_size(struct style *style);

void style_request(const struct style *style, struct sums *sums);
const char *write_digest(const struct style *style, const struct sum *sum, uint64_t size);

/* The line for a file's sum, without an ending, or NULL if it is a table's and the name has one. */
const char *write_entry(const struct style *, const struct sum *, uint64_t size, const char *name);

#endif
