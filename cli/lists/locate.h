/* From a list's line to the file that it means. */
#ifndef CLI_LOCATE_H
#define CLI_LOCATE_H

#include "lists/entry.h"

/* Where relative names are. "" is the current folder. */
struct folders {
    const char *of_list; /* SFV names are relative to it, and others to the current one */
    const char *chosen;  /* by -C for all names, or NULL */
};

struct target {
    const struct reading *reading; /* NULL if the line is no entry */
    char *name;                    /* to show */
    char *path;                    /* to open; NULL for standard input */
    bool exists;
    char *doubt; /* for a file that isn't where it should be, why it can't be called missing */
};

/* Of the readings and their spellings, the first whose file exists, or else the likeliest. */
struct target locate(const struct entry *entry, const struct folders *folders);

/* Gives the target this name if such a file exists. */
bool retarget(struct target *target, const char *name, const struct folders *folders);

void target_free(struct target *target);

const char *folder_for(enum layout layout, const struct folders *folders);

#endif
