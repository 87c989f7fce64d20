/* From a list's line to the file that it means. */
#ifndef CLI_LOCATE_H
#define CLI_LOCATE_H

#include "lists/entry.h"

/* What a list's name and its lines so far have shown. */
struct locator {
    char *folder;       /* of SFV names; "" for the current one */
    enum layout layout; /* of its last unambiguous line, or LAYOUTS */
};

struct target {
    const struct reading *reading;
    char *name, *path; /* to show and to open; the caller frees both */
};

/* list_path is NULL if the list isn't a file in a folder. The caller frees folder. */
struct locator locator_for(const char *list_path);

struct target locate(struct locator *locator, const struct entry *entry);

#endif
