#include "base/text.h"

bool because(char cause[CAUSE_MAX], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, cause != NULL ? CAUSE_MAX : 0, format, arguments); // NOLINT(*valist*)
    va_end(arguments);
    return false;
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

bool is_ascii(const char *text) {
    while (*text != '\0' && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

/* strtoull alone would take blanks, a sign and "0x" too. */
bool read_number(struct text text, int base, uint64_t *number) {
    if (text.begin == text.end ||
        !(base == 16 ? text_is_all(text, isxdigit) : text_is_all(text, isdigit))) {
        return false;
    }
    char *end;
    errno = 0;
    *number = strtoull(text.begin, &end, base);
    return errno == 0 && end == text.end;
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

char *copy_text(struct text text) {
    char *copy = allocated(malloc(text_length(text) + 1));
    copy[text_length(text)] = '\0';
    return memcpy(copy, text.begin, text_length(text));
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
    make_room(string, 0);
    const size_t room = string->room - string->length;
    const size_t count =
        (size_t)vsnprintf(string->bytes + string->length, room, format, again); // NOLINT(*valist*)
    va_end(again);
    if (count >= room) {
        make_room(string, count);
        vsnprintf(string->bytes + string->length, count + 1, format, arguments); // NOLINT(*valist*)
    }
    string->length += count;
}

void string_format(struct string *string, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    string_vformat(string, format, arguments);
    va_end(arguments);
}
