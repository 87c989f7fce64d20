#include "lists/unicode.h"

#include <ctype.h>
#include <stdlib.h>

#ifdef HOTLOOP_USES_UTF8PROC
#include <utf8proc.h>

/* Text that it refuses stays as it is. */
static char *folded(char *text) {
    utf8proc_uint8_t *result;
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &result, options) < 0) {
        return text;
    }
    free(text);
    return (char *)result;
}

bool knows_all_spellings(void) {
    return true;
}
#else
static char *folded(char *text) {
    return text;
}

bool knows_all_spellings(void) {
    return false;
}
#endif

static size_t continuation_bytes(int character) {
    return (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

size_t utf8_put(char to[4], int character) {
    static const int lead[] = {0, 0xc0, 0xe0, 0xf0};
    const size_t more = continuation_bytes(character);
    to[0] = (char)(lead[more] | character >> 6 * more);
    for (size_t at = 1; at <= more; at++) {
        to[at] = (char)(0x80 | (character >> 6 * (more - at) & 0x3f));
    }
    return more + 1;
}

/* The code point at *text, or -1. */
static int utf8_take(const char **text) {
    const int lead = (unsigned char)*(*text)++;
    const size_t more = (size_t)(lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    int character = lead & (more == 0 ? 0xff : 0x7f >> more);
    for (size_t at = 0; at < more; at++) {
        if (((unsigned char)**text & 0xc0) != 0x80) {
            return -1;
        }
        character = character << 6 | (*(*text)++ & 0x3f);
    }
    const bool is_surrogate = character >= HIGH_SURROGATE && character <= 0xdfff;
    return continuation_bytes(character) != more || is_surrogate || character > 0x10ffff
               ? -1
               : character;
}

static void add_unit(struct string *string, int unit, enum encoding encoding) {
    const char low = (char)(unit & 0xff), high = (char)(unit >> 8);
    string_add(string, encoding == UTF16_LE ? (char[]){low, high} : (char[]){high, low}, 2);
}

void add_encoded(struct string *string, struct text text, enum encoding encoding) {
    if (encoding == BYTES) {
        string_add(string, text.begin, text_length(text));
        return;
    }
    while (text.begin < text.end) {
        int character = utf8_take(&text.begin);
        if (character >= 0x10000) {
            add_unit(string, HIGH_SURROGATE | (character - 0x10000) >> 10, encoding);
            character = LOW_SURROGATE | (character & SURROGATE_BITS);
        }
        add_unit(string, character, encoding);
    }
}

bool is_utf8(const char *text) {
    while (*text != '\0') {
        if (utf8_take(&text) < 0) {
            return false;
        }
    }
    return true;
}

bool is_ascii(const char *text) {
    while (*text != '\0' && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

/* Other bytes are their own code points. iconv knows this too, but not in static or Windows builds.
 */
static const uint16_t windows_1252_from_0x80[32] = {
    0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
    0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};

char *spelling_key(const char *name) {
    const bool is_unicode = is_utf8(name), is_simple = is_ascii(name);
    char *key = allocated(malloc(3 * strlen(name) + 4)), *end = key;
    while (*name != '\0') {
        const int character = is_unicode ? utf8_take(&name) : (unsigned char)*name++;
        end += utf8_put(end, character < 0x80 ? tolower(character)
                             : character < 0xa0 && !is_unicode
                                 ? windows_1252_from_0x80[character - 0x80]
                                 : character);
    }
    *end = '\0';
    return is_simple ? key : folded(key);
}
