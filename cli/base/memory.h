/* Allocation that either succeeds or ends the program. */
#ifndef CLI_MEMORY_H
#define CLI_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* _Exit, because other threads may still be reading. */
__attribute__((returns_nonnull)) static inline void *allocated(void *memory) {
    if (memory == NULL) {
        fputs("hotloop: out of memory\n", stderr);
        fflush(stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

#endif
