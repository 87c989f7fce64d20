/* Pieces of a string, and strings that grow. Whatever is returned is the caller's to free. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(index) __attribute__((format(__MINGW_PRINTF_FORMAT, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

enum { CAUSE_MAX = 320 }; /* the room for an explanation */

/* Writes the explanation, unless `cause` is NULL, and returns false. */
PRINTF_LIKE(2) bool because(char cause[CAUSE_MAX], const char *format, ...);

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

static inline bool text_has(struct text text, char character) {
    return memchr(text.begin, character, text_length(text)) != NULL;
}

static inline bool text_is_all(struct text text, int (*is_such)(int character)) {
    while (text.begin != text.end && is_such((unsigned char)*text.begin)) {
        text.begin++;
    }
    return text.begin == text.end;
}

struct text text_trimmed(struct text text);
struct text first_word(struct text line);
struct text last_word(struct text line);
bool is_ascii(const char *text);

/* Digits alone, of base 10 or 16, up to UINT64_MAX. */
bool read_number(struct text text, int base, uint64_t *number);

/* Whether it is one of the words, which are lower-case and have a blank after each. Its own case
 * and punctuation don't count. */
bool text_is_among(struct text text, const char *words);

char *copy_text(struct text text);

static inline char *copy_string(const char *string) {
    return copy_text(text_of(string));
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
