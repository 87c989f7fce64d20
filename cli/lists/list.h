/* Reads a checksum list, finds its files, and reports the lines that it doesn't understand. */
#ifndef CLI_LIST_H
#define CLI_LIST_H

#include "formats/entry.h"
#include "lists/census.h"
#include "lists/settings.h"
#include "lists/spelling.h"

/* The file that a line means. */
struct target {
    const struct reading *reading; /* NULL if the line is no entry */
    char *name;                    /* to show */
    char *path;                    /* to open; NULL for standard input */
    bool exists;
    char *doubt; /* for a file that isn't where it should be, why it can't be called missing */
};

typedef void target_visit(void *context, const struct target *target);

struct list {
    const struct settings *settings;
    const char *name;
    char *folder;
    struct source source;
    struct lines *lines;
    struct dialect dialect;
    struct entry entry;
    struct listings listings;

    uint64_t entries, bad_lines;
    bool is_unreadable;
};

/* "-" is standard input. On failure it returns NULL and sets errno. */
struct list *list_open(const struct settings *settings, const char *path, struct receiver receiver);

/* Hands each entry to the receiver. */
void list_read(struct list *list, target_visit *visit);

void list_close(struct list *list);

/* ---- locate.c ---- */

/* Of the line's readings and their spellings, the first whose file exists, or else the likeliest.
 */
struct target locate(struct list *list);

/* Gives the target this name if such a file exists. */
bool retarget(struct target *target, const char *name, struct list *list);

void target_free(struct target *target);

#endif
