/* The bytes of a list, from a file or a pipe, for readers that each go at their own pace. */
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
    uint64_t start; /* in a file */

    /* What a pipe has given: its first MiB in `head`, and the rest in a temporary file. */
    uint64_t taken;
    struct string head;
    int spill, spill_error;
    bool has_ended;
};

/* "-" is standard input. On failure it returns NULL and sets errno. */
struct source *source_open(const char *path, struct receiver receiver);

/* Returns the count, 0 at the end, or -1. The offset skips nothing that hasn't been read. */
int64_t source_read(struct source *source, char *buffer, size_t size, uint64_t offset);

void source_close(struct source *source);

#endif
