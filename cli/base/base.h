/* Memory, text, paths and containers. */
#ifndef CLI_BASE_H
#define CLI_BASE_H

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define LEAST(a, b) ((a) < (b) ? (a) : (b))
#define MOST(a, b) ((a) > (b) ? (a) : (b))

/* ---- memory.c: allocation that either succeeds or ends the program ---- */

__attribute__((returns_nonnull)) void *allocated(void *memory);

/* Scratch memory lasts until its thread leaves the innermost block that has a SCRATCH_SCOPE, as one
 * does for each line and each file. Every string that a function returns is constant or scratch. */
__attribute__((returns_nonnull)) void *scratch(size_t size);
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration
#define SCRATCH_SCOPE __attribute__((cleanup(scratch_release), unused)) void *mark = scratch_mark()
void *scratch_mark(void);
void scratch_release(void **mark);

/* For a string that must last longer: it frees *place, and puts a copy, or NULL, there. */
void keep(char **place, const char *string);

/* Copies a struct, and the strings that are its first members, into one block to be freed. */
void *packed(const void *item, size_t size, size_t strings);

/* ---- text.c ---- */

/* Part of a longer string. */
struct text {
    const char *begin, *end;
};

static inline size_t text_length(struct text text) {
    return (size_t)(text.end - text.begin);
}

static inline struct text text_of(const char *string) {
    return (struct text){string, string + strlen(string)};
}

static inline bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

bool is_same(const char *a, const char *b); /* either may be NULL */
bool starts_with(const char *string, const char *prefix);
bool is_ascii(const char *string);
const char *or_else(const char *string, const char *if_null);
bool text_is_all(struct text text, int (*is_such)(int character));
struct text text_trimmed(struct text text);
struct text first_word(struct text line);
struct text last_word(struct text line);

/* Digits alone, of base 10 or 16, up to UINT64_MAX. */
bool read_number(struct text text, int base, uint64_t *number);

/* Its letters and digits alone, in lower case; and whether those are a word of " a b c ". */
const char *letters_of(struct text text);
bool text_is_among(struct text text, const char *words);

char *copy_text(struct text text);
char *replaced(const char *string, const char *each, const char *replacement);
#define joined(...) join_all((const char *const[]){__VA_ARGS__, NULL})
char *join_all(const char *const *strings);
#ifdef __MINGW_PRINTF_FORMAT
__attribute__((format(__MINGW_PRINTF_FORMAT, 1, 2))) char *formatted(const char *format, ...);
#else
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);
#endif

/* ---- suggest.c ---- */

/* The valid names nearest to a mistyped one. names_at gives some, with commas between, or NULL. */
const char *nearest(const char *typed, const char *(*names_at)(size_t index));

/* ---- paths.c ---- */

extern const char FOLDER_SEPARATORS[];

/* The length of an absolute path's leading slashes, and on Windows its drive. Otherwise 0. */
size_t root_length(const char *path);

/* folder/name, or just the name if it is absolute or the folder is "". */
char *join_path(const char *folder, const char *name);

const char *base_name(const char *path); /* what follows the last slash */
char *folder_of(const char *path);       /* all before that, so "" for the current folder */
size_t leading_dots(const char *path);   /* the length of a first "." or "..", or 0 */

/* Drops each ".", and each ".." with what it undoes, from a path without a root. */
char *clean_path(char *path);

/* ---- containers.c: each starts as {0}, and holds copies ---- */

/* After any addition, `bytes` ends with a NUL that `length` doesn't count. */
struct buffer {
    char *bytes;
    size_t length, room;
};

void buffer_add(struct buffer *buffer, struct text text);

struct names {
    char **at;
    size_t count, room;
};

void names_add(struct names *names, const char *name);
void names_sort(struct names *names);               /* in byte order, whatever the locale */
void names_keep(struct names *names, size_t count); /* the first so many; 0 frees it all */

/* From strings to pointers. */
struct map {
    void *root;
};

void *map_find(const struct map *map, const char *key);        /* NULL if it isn't there */
void **map_place(struct map *map, const char *key);            /* a new key's value is NULL */
void map_clear(struct map *map, void (*release)(void *value)); /* `release` may be NULL */

#endif
