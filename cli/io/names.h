/* File names: copying, joining, and lists of them. Whatever is returned is the caller's to free. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include <stddef.h>

/* The first `length` bytes, as a string. */
char *copy_text(const char *text, size_t length);

/* folder/name. */
char *join_path(const char *folder, const char *name);

struct names {
    char **at;
    size_t count, room;
};

/* Adds a copy to a struct names, unless it is "." or "..". */
void names_add(const char *name, void *names);

/* In byte order, which unlike strcoll doesn't depend on the locale. */
void names_sort(struct names *names);

void names_free(struct names *names);

#endif
