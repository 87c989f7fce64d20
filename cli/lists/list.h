/* Reads a checksum list, and reports the lines that it doesn't understand. */
#ifndef CLI_LIST_H
#define CLI_LIST_H

#include "lists/lines.h"
#include "lists/locate.h"
#include "options.h"

struct list {
    const struct options *options;
    void (*visit)(const struct target *target); /* gets each entry */
    void (*finish_visits)(void);                /* comes before a message or a wait */

    /* From list_open. */
    const char *name;
    struct lines *lines;
    struct dialect dialect;
    struct folders folders;

    /* From list_read. */
    uint64_t entries, bad_lines;
    bool is_unreadable;
};

/* Takes a list with its first three members set. "-" is standard input. Failure sets errno. */
bool list_open(struct list *list, const char *path);

void list_read(struct list *list);
void list_close(struct list *list);

#endif
