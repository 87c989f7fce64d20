/* Finds a file whose name another system has spelled differently. */
#ifndef CLI_SPELLING_H
#define CLI_SPELLING_H

#include "io/names.h"

/* Adds the names of up to two files that are `name` but for spelling_key, all relative to `folder`.
 * It returns false if this build can't rule out others. */
bool find_spellings(const char *folder, const char *name, struct names *found);

#endif
