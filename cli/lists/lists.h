/* Reading a checksum list, finding its files, and judging them. */
#ifndef CLI_LISTS_H
#define CLI_LISTS_H

#include "formats/formats.h"
#include "read/read.h"

/* What the user has asked for. */
struct settings {
    struct selection files;
    struct style asked; /* what -f, -a, -z and --s3-parts gave; the rest is 0 */
    struct registry *registry;
    size_t threads;
    const char *expected, *update; /* NULL unless given */
    struct names unlisted;
    bool is_exact, ignores_missing, is_quiet, warns, is_embedded, refreshes;
};

/* ---- values.c: CRCs that come without a list ---- */

/* Those of -a, or else the usual ones, or with --exact the first of those. */
struct algorithms chosen_or(const struct settings *settings, const char *usual);

/* From the command line, or from a file's name. Each returns a fault. The claim starts as {0}. */
const char *read_expected(struct claim *claim, const char *text, const struct settings *settings);
const char *read_embedded(struct claim *claim, const char *name, const struct settings *settings);

/* ---- list.c ---- */

/* How far a file's name is from that in its line. */
enum spelling { AS_WRITTEN, TIDIED, RESPELLED };

/* The file that a line means. */
struct target {
    const char *name;  /* to show */
    const char *path;  /* to open; NULL for standard input */
    const char *doubt; /* for a file that isn't where it should be, why it may not be missing */
    const struct reading *reading; /* NULL if the line is no entry */
    struct lines *lines;           /* at its line */
    enum spelling spelling;
    struct os_status status; /* if it exists */
    bool exists, is_found;   /* the second, if only in two spellings or in the wrong folder */
};

struct list {
    const struct settings *settings;
    const char *path, *name, *folder;
    struct lines *lines;
    struct dialect dialect;
    struct entry entry;
    uint64_t entries, bad_lines;
    bool is_unreadable, has_header, has_rows, has_other_digests;

    /* A scout reads the list again, to answer a question. It reports and respells nothing. */
    bool is_scout, has_answer;
    bool is_surveyed, has_names_first, has_named[RESPELLED];
    struct census named[RESPELLED]; /* the files of lines that are spelled so, or more closely */

    struct map listings, stand_ins, marked_names;
    size_t names_held, largest_listing;
};

/* Both are scratch memory. "-" is standard input. On failure it returns NULL and sets errno. */
struct list *list_open(const struct settings *settings, const char *path, struct pool *pool);
struct list *list_scout(const struct list *list);

/* Visits each entry, reports the other lines, closes the list and drains its pool. */
typedef void target_visit(void *context, const struct target *target);
void list_read(struct list *list, target_visit *visit, void *context);

/* ---- survey.c ---- */

/* Decimal, if all digests may be that and some can't be whole hex. */
enum numbers survey_numbers(struct list *list);

bool has_names_first(struct list *list); /* whether any of its lines start with a name */

/* Whether a line names the file more closely than by that spelling. */
bool is_listed(struct list *list, const char *path, enum spelling spelling);

/* ---- locate.c ---- */

/* Of the line's readings and their spellings, the first whose file exists, or the likeliest. */
struct target locate(struct list *list);

/* For a format that writes a name's line ends as they are: the name may go on in the next lines. */
void continue_name(struct target *target, const struct reading *reading, struct list *list);

/* ---- spelling.c ---- */

enum { NAME_BYTES_MAX = 4096 }; /* of a name that is searched for */

/* Files that have the name in another case, Unicode normal form or code page, and no line of their
 * own. All are relative to `folder`. */
struct spellings {
    size_t count;
    const char *at[2];
    const char *doubt; /* why there may be others */
};

struct spellings find_spellings(struct list *list, const char *folder, const char *name);
void forget_listings(struct list *list);

/* Whether a line with "#" or ";" in front starts with a file's name, in any spelling. */
bool names_a_file(struct list *list, const char *line);

/* ---- verify.c: compares files with what is claimed of them, and prints verdicts in order ---- */

/* It starts with its settings alone. */
struct verifier {
    const struct settings *settings;
    uint64_t matched, mismatched, unreadable, missing; /* to be read once the pool is drained */
    struct pool *pool;
    char *last_note;
    struct algorithms usual; /* to try once, if a file fails */
    struct map first_models; /* in this list, by the likeliest model of the lines that name none */
    bool has_mixed_models;
    struct expectation *last; /* whose read the next line may share */
};

void verify_start(struct verifier *verifier);
void verify(struct verifier *verifier, const struct target *target, const struct claim *claim);
void verify_end_list(struct verifier *verifier); /* later lines are compared with none before */
void print_verdict(const char *name, const char *verdict);

/* ---- update.c ---- */

int update_list(const struct settings *settings); /* returns the exit status */

/* Adds a list itself, and the copy that a kill or a crash may have left of it. */
void census_add_list(struct census *census, const char *path);

#endif
