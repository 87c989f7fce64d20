/* What the library needs of <string.h>, which a freestanding build lacks. */
#ifndef HOTLOOP_TEXT_H
#define HOTLOOP_TEXT_H

#include "compiler.h"

/* The first `stop` in the text, or else its terminator. */
INLINE const char *text_end(const char *text, char stop) {
    while (*text != '\0' && *text != stop) {
        text++;
    }
    return text;
}

/* As strncmp(a, b, limit) == 0. */
INLINE bool is_same_text(const char *a, const char *b, size_t limit) {
    for (; limit > 0 && *a == *b; limit--, a++, b++) {
        if (*a == '\0') {
            return true;
        }
    }
    return limit == 0;
}

#endif
