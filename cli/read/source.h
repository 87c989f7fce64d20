/* The bytes of a list, from a file or a pipe. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "os/os.h"

/* Whoever is handed work, and may still be at it. */
struct receiver {
    void *context;
    void (*finish)(void *context); /* or NULL */
};

/* It comes before a message or a wait, so that the output is in order and isn't held up. */
static inline void catch_up(struct receiver receiver) {
    if (receiver.finish != NULL) {
        receiver.finish(receiver.context);
    }
}

struct source {
    int descriptor;
    struct os_status status;
    struct receiver receiver;
};

/* "-" is standard input. On failure errno has the cause, and there is nothing to close. */
bool source_open(struct source *source, const char *path, struct receiver receiver);

/* Returns the count, 0 at the end, or -1. */
int64_t source_read(struct source *source, char *buffer, size_t size);

void source_close(struct source *source);

#endif
