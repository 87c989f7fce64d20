/* Pieces of a string, and strings that grow. Whatever is returned is the caller's to free. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "report.h"

#include <stdarg.h>
#include <string.h>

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

struct text text_trimmed(struct text text);

/* Whether it is one of the words, which are lower-case and have a blank after each. Its own case
 * and punctuation don't count. */
bool text_is_among(struct text text, const char *words);

char *copy_text(const char *text, size_t length);

static inline char *copy_string(const char *string) {
    return copy_text(string, strlen(string));
}

/* Starts as {0}. After any addition, `bytes` ends with a NUL that `length` doesn't count. */
struct string {
    char *bytes;
    size_t length, room;
};

void string_add(struct string *string, const char *bytes, size_t count);
PRINTF_LIKE(2) void string_format(struct string *string, const char *format, ...);
void string_vformat(struct string *string, const char *format, va_list arguments);

static inline void string_append(struct string *string, const char *text) {
    string_add(string, text, strlen(text));
}

#endif
