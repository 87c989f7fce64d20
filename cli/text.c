#include "text.h"

#include <ctype.h>
#include <stdlib.h>

struct text text_trimmed(struct text text) {
    while (text.begin != text.end && is_blank(*text.begin)) {
        text.begin++;
    }
    while (text.begin != text.end && is_blank(text.end[-1])) {
        text.end--;
    }
    return text;
}

bool text_is_among(struct text text, const char *words) {
    for (const char *word = words; *word != '\0'; word = strchr(word, ' ') + 1) {
        const char *next = text.begin;
        for (; next != text.end; next++) {
            if (isalnum((unsigned char)*next)) {
                if (tolower((unsigned char)*next) != *word) {
                    break;
                }
                word++;
            }
        }
        if (next == text.end && *word == ' ') {
            return true;
        }
    }
    return false;
}

char *copy_text(const char *text, size_t length) {
    char *copy = allocated(malloc(length + 1));
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

static void make_room(struct string *string, size_t count) {
    if (string->bytes == NULL || count >= string->room - string->length) {
        string->room = 2 * (string->length + count) + 64;
        string->bytes = allocated(realloc(string->bytes, string->room));
    }
}

void string_add(struct string *string, const char *bytes, size_t count) {
    make_room(string, count);
    memcpy(string->bytes + string->length, bytes, count);
    string->length += count;
    string->bytes[string->length] = '\0';
}

void string_vformat(struct string *string, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t count = (size_t)vsnprintf(NULL, 0, format, again); // NOLINT(*valist*)
    va_end(again);
    make_room(string, count);
    vsnprintf(string->bytes + string->length, count + 1, format, arguments); // NOLINT(*valist*)
    string->length += count;
}

void string_format(struct string *string, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    string_vformat(string, format, arguments);
    va_end(arguments);
}
