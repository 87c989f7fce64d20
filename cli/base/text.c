#include "base/base.h"

#include <stdarg.h>

bool is_same(const char *a, const char *b) {
    return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool is_ascii(const char *string) {
    return text_is_all(text_of(string), isascii);
}

const char *or_else(const char *string, const char *if_null) {
    return string != NULL ? string : if_null;
}

bool text_is_all(struct text text, int (*is_such)(int character)) {
    while (text.begin != text.end && is_such((unsigned char)*text.begin)) {
        text.begin++;
    }
    return text.begin == text.end;
}

struct text text_trimmed(struct text text) {
    while (text.begin != text.end && is_blank(*text.begin)) {
        text.begin++;
    }
    while (text.begin != text.end && is_blank(text.end[-1])) {
        text.end--;
    }
    return text;
}

struct text first_word(struct text line) {
    struct text word = text_trimmed(line);
    for (word.end = word.begin; word.end != line.end && !is_blank(*word.end);) {
        word.end++;
    }
    return word;
}

struct text last_word(struct text line) {
    struct text word = text_trimmed(line);
    for (word.begin = word.end; word.begin != line.begin && !is_blank(word.begin[-1]);) {
        word.begin--;
    }
    return word;
}

/* strtoull alone would take blanks, a sign and "0x" too. */
bool read_number(struct text text, int base, uint64_t *number) {
    if (text.begin == text.end || !text_is_all(text, base == 16 ? isxdigit : isdigit)) {
        return false;
    }
    char *end;
    errno = 0;
    *number = strtoull(text.begin, &end, base);
    return errno == 0 && end == text.end;
}

const char *letters_of(struct text text) {
    char *letters = scratch(text_length(text) + 1), *end = letters;
    for (; text.begin != text.end; text.begin++) {
        *end = (char)tolower((unsigned char)*text.begin);
        end += isalnum((unsigned char)*end) != 0;
    }
    *end = '\0';
    return letters;
}

bool text_is_among(struct text text, const char *words) {
    return strstr(words, joined(" ", letters_of(text), " ")) != NULL;
}

char *copy_text(struct text text) {
    char *copy = scratch(text_length(text) + 1);
    copy[text_length(text)] = '\0';
    return memcpy(copy, text.begin, text_length(text));
}

char *replaced(const char *string, const char *each, const char *replacement) {
    char *result = scratch(strlen(string) * strlen(replacement) + 1), *end = result;
    for (const char *match; (match = strstr(string, each)) != NULL; string = match + strlen(each)) {
        memcpy(end, string, (size_t)(match - string));
        end += match - string;
        end += sprintf(end, "%s", replacement);
    }
    memcpy(end, string, strlen(string) + 1);
    return result;
}

char *join_all(const char *const *strings) {
    size_t length = 0;
    for (size_t index = 0; strings[index] != NULL; index++) {
        length += strlen(strings[index]);
    }
    char *result = scratch(length + 1);
    for (char *end = result; *strings != NULL; end += length, strings++) {
        memcpy(end, *strings, (length = strlen(*strings)) + 1);
    }
    return result;
}

char *formatted(const char *format, ...) {
    char *made;
    va_list arguments;
    va_start(arguments, format);
    char *result = joined(allocated(vasprintf(&made, format, arguments) >= 0 ? made : NULL));
    va_end(arguments);
    free(made);
    return result;
}
