/* The files that lists name, by their real names, so that any path to one is recognised. */
#ifndef CLI_CENSUS_H
#define CLI_CENSUS_H

#include <stdbool.h>

/* Returns false if it was there already. A file in no folder that exists is never there. */
bool census_add(const char *path);

/* Adds a list itself, and the copy that an update of it may have left. */
void census_add_list(const char *path);

#endif
