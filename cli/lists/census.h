/* Files by their real names, so that any path to one is recognised. It starts as {0}. */
#ifndef CLI_CENSUS_H
#define CLI_CENSUS_H

#include "base/map.h"
#include "os/os.h"

struct census {
    struct map files;
    char *folder, *real_folder; /* names come a folder at a time, so the last one is kept */
};

/* To be freed. What doesn't exist of the path is taken as it stands. */
char *real_name(struct census *census, const char *path);

/* Returns false if it was there already. */
bool census_add(struct census *census, const char *path);

bool census_has(struct census *census, const char *path);

/* Adds a list itself, and the copy that an update of it may have left. */
void census_add_list(struct census *census, const char *path);

void census_free(struct census *census);

#endif
