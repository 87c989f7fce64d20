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

/* What a name means under a folder, to be freed. If it is absolute and isn't in the folder already,
 * it is taken under it, as tar does. `root` is the folder's real name, with a slash at its end, or
 * NULL to leave names as they are. */
char *name_under(struct census *census, const char *root, const char *name);

/* Returns false if it was there already. */
bool census_add(struct census *census, const char *path);

bool census_has(struct census *census, const char *path);

void census_free(struct census *census);

#endif
