/* Finds a file whose name another system has spelled differently: in another case, Unicode normal
 * form or code page. */
#ifndef CLI_SPELLING_H
#define CLI_SPELLING_H

#include "base/map.h"
#include "os/os.h"

/* The folders that were last looked in, so that many missing files don't each cost a listing. It
 * starts as {0}. */
struct listings {
    struct map by_path;
    size_t names, largest;
};

/* Adds the names of up to two such files, relative to `folder`. It returns NULL, or why there may
 * be others. */
const char *find_spellings(struct listings *listings, const char *folder, const char *name,
                           struct names *found);

void listings_free(struct listings *listings);

#endif
