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

/* ---- list.c ---- */

/* Those of -a, or else the usual ones, or with --exact the first of those. */
struct algorithms chosen_or(const struct settings *settings, const char *usual);

/* The file that a line means. */
struct target {
    const char *name;          /* to show */
    const char *path;          /* to open; NULL for standard input */
    const char *doubt;         /* why it can't be taken for missing */
    const struct entry *entry; /* NULL if the CRC isn't from a list */
    struct lines *lines;       /* at its line */
    struct os_status status;   /* if it exists */
    bool exists;
};

struct list {
    const struct settings *settings;
    const char *name, *own_folder;
    const char *folder; /* of all its relative names; "" is the current one */
    struct lines *lines;
    struct dialect dialect;
    uint64_t entries, bad_lines;
    bool is_unreadable, has_other_digests, has_census;
    struct census census; /* every line's file, once is_listed has been asked */
    struct listings listings;
    struct map stand_ins; /* by each file that was found by another spelling, that name */
};

/* It is scratch memory. */
struct list *list_open(const struct settings *settings, const char *path, struct source *source);

/* Visits each entry, reports the other lines, closes the list and drains its pool. */
typedef void target_visit(void *context, const struct target *target);
void list_read(struct list *list, target_visit *visit, void *context);

/* For one of the list's readers. It returns false at the end, and reports an early one. */
bool next_entry(struct list *list, struct lines *lines, struct dialect *dialect,
                struct entry *entry);
const char *folder_for(const struct list *list, const struct format *format);
bool is_hopeless(uint64_t good_lines, uint64_t bad_lines);

/* ---- survey.c ---- */

void settle_format(struct list *list);  /* and the folder, by the first lines that allow only one */
void settle_numbers(struct list *list); /* decimal, if all may be that and some aren't whole hex */
bool is_listed(void *list, const char *path); /* whether any line names that file */

/* ---- locate.c ---- */

const char *locate(struct list *list, struct target *target); /* returns why it must not be read */
const char *relative(struct list *list, const char *name);    /* what is looked for in its folder */

/* Whether a comment may be a damaged entry. */
bool starts_with_a_file(struct list *list, const char *line);

/* ---- spelling.c ---- */

/* The one file in `folder` that has the name, in any case, Unicode normal form or code page, and
 * that no line names. If there is none it returns NULL, and sets *doubt if there may be one. */
const char *respelled(struct list *, const char *folder, const char *name, const char **doubt);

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
