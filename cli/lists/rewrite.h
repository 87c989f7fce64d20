/* Adds to a file in such a way that an interruption or a full disk can't damage it: a longer copy
 * is written beside it, and takes its name in one step. */
#ifndef CLI_REWRITE_H
#define CLI_REWRITE_H

#include "read/census.h"

/* The copy has the file's real path and this. Only a kill or a crash leaves it behind. */
#define COPY_SUFFIX ".hotloop-new"

/* `known` is the file as it was last seen, with size 0 if there was none, and is brought up to
 * date. It returns an error, which is ERROR_CHANGED if something else has written to the file, or
 * 0. */
int append_safely(const char *path, struct os_status *known, const void *data, size_t size);

/* Adds a list itself, and the copy that an update of it may have left. */
void census_add_list(struct census *census, const char *path);

#endif
