/* The valid names nearest to a mistyped one. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include "base/text.h"

/* Start with {.typed = ...}, offer each valid name, then read `nearest`. */
struct suggestions {
    const char *typed;
    size_t distance, count;
    char nearest[160]; /* separated by ", " */
};

void suggest(struct suggestions *suggestions, const char *name, size_t length);

#endif
