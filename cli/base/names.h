/* File names: joining, and lists of them. Whatever is returned is the caller's to free. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "base/text.h"

/* The length of an absolute path's leading slashes, and on Windows its drive. Otherwise 0. */
size_t root_length(const char *path);

/* folder/name, or just the name if it is absolute or the folder is "". */
char *join_path(const char *folder, const char *name);

/* What follows the last slash. */
const char *base_name(const char *path);

/* All that comes before that, so "" for the current folder. */
char *folder_of(const char *path);

/* Drops each ".", and each ".." with what it undoes, from a path without a root. */
void clean_path(char *path);

bool is_dot_or_two(const char *name);

/* Makes each backslash a slash. */
void use_slashes(char *path);

struct names {
    char **at;
    size_t count, room;
};

/* Adds a copy. */
void names_add(struct names *names, const char *name);

/* In byte order, which unlike strcoll doesn't depend on the locale. */
void names_sort(struct names *names);

/* Keeps the first `count`. */
void names_truncate(struct names *names, size_t count);

void names_free(struct names *names);

#endif
