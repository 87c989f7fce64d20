/* Changes a file in such a way that an interruption or a full disk can't damage it: a copy is
 * written beside it, and takes its name in one step. */
#ifndef CLI_REWRITE_H
#define CLI_REWRITE_H

#include "read/census.h"

/* The bytes from `begin` to `end` become `text`. */
struct splice {
    struct splice *next; /* one that is later in the file */
    uint64_t begin, end;
    struct string text;
};

/* `known` is the file as it was last seen, with size 0 if there was none, and is brought up to
 * date. It returns an error, which is ERROR_CHANGED if something else has written to the file, or
 * 0. */
int rewrite(const char *path, struct os_status *known, const struct splice *splices);

/* Adds a list itself, and the copy that a kill or a crash may have left of it. */
void census_add_list(struct census *census, const char *path);

#endif
