/* Reads a checksum list, finds its files, and reports the lines that it doesn't understand. */
#ifndef CLI_LIST_H
#define CLI_LIST_H

#include "formats/entry.h"
#include "lists/settings.h"

/* How far a file's name is from that in its line. */
enum spelling { AS_WRITTEN, TIDIED, RESPELLED };

/* The file that a line means. */
struct target {
    const struct reading *reading; /* NULL if the line is no entry */
    char *name;                    /* to show */
    char *path;                    /* to open; NULL for standard input */
    struct lines *lines;           /* at its line */
    enum spelling spelling;
    struct os_status status; /* if it exists */
    bool exists, is_found;   /* the second, if only in two spellings or in the wrong folder */
    char *doubt; /* for a file that isn't where it should be, why it can't be called missing */
};

typedef void target_visit(void *context, const struct target *target);

struct list {
    const struct settings *settings;
    const char *path, *name;
    char *folder;
    struct source *source;
    struct receiver receiver;
    struct lines *lines;
    struct dialect dialect;
    struct entry entry;
    uint64_t entries, bad_lines;
    bool is_unreadable, has_header, has_rows, has_other_digests;

    /* survey.c: a scout reads the list again, to answer a question about the whole of it. */
    bool is_scout, has_answer;
    bool is_surveyed, has_names_first;
    bool has_named[RESPELLED];
    struct census named[RESPELLED]; /* the files of lines that are spelled so, or more closely */

    /* spelling.c */
    struct map listings, stand_ins, marked_names;
    bool has_marked_names;
    size_t names_held, largest_listing;
};

/* "-" is standard input. On failure it returns NULL and sets errno. */
struct list *list_open(const struct settings *settings, const char *path, struct receiver receiver);

/* Another reader of the same list, at its start. It reports nothing, and respells nothing. */
struct list *list_scout(const struct list *list, void *context);

/* Hands each entry to the receiver. */
void list_read(struct list *list, target_visit *visit);

void list_close(struct list *list);

/* ---- survey.c ---- */

/* Sets the dialect's `numbers`: decimal, if all digests may be that and some can't be whole hex. */
void survey_numbers(struct list *list);

/* Whether it has lines that start with a name. */
bool has_names_first(struct list *list);

/* Whether a line names the file more closely than by that spelling. */
bool is_listed(struct list *list, const char *path, enum spelling spelling);

/* ---- locate.c ---- */

/* Of the last line's readings and their spellings, the first whose file exists, or else the
 * likeliest.
 */
struct target locate(struct list *list);

/* For a format that writes a name's line ends as they are: the name may go on in the next lines. */
void continue_name(struct target *target, const struct reading *reading, struct list *list);

void target_free(struct target *target);

/* ---- spelling.c ---- */

/* Adds up to two files that have the name in another case, Unicode normal form or code page, and no
 * line of their own. All are relative to `folder`. It returns NULL, or why there may be others. */
const char *find_spellings(struct list *list, const char *folder, const char *name,
                           struct names *found);

/* Whether a line with "#" or ";" in front starts with a file's name, in any spelling. */
bool names_a_file(struct list *list, const char *line);

void forget_listings(struct list *list);

#endif
