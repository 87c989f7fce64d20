#include "output/output.h"

/* How many bytes a terminal would obey: ASCII's controls, U+0080 to U+009F, those codes as bytes,
 * and the characters that turn text around: U+061C, 200E-200F, 202A-202E and 2066-2069. */
static size_t control_size(const unsigned char *text, bool is_utf8) {
    const unsigned two = (unsigned)text[0] << 8 | text[1],
                   three = two << 8 | (text[1] != 0 ? text[2] : 0);
    if ((two >= 0xc280 && two <= 0xc29f) || two == 0xd89c) {
        return 2;
    }
    if (three == 0xe2808e || three == 0xe2808f || (three >= 0xe280aa && three <= 0xe280ae) ||
        (three >= 0xe281a6 && three <= 0xe281a9)) {
        return 3;
    }
    return (*text < ' ' && *text != '\t') || *text == 0x7f || (!is_utf8 && (*text & 0xe0) == 0x80);
}

const char *visibly(const char *text) {
    const bool is_utf8 = os_is_utf8(text);
    char *shown = scratch(4 * strlen(text) + 1), *end = shown;
    size_t left = 0;
    for (const unsigned char *next = (const unsigned char *)text; *next != '\0'; next++) {
        left = left > 1 ? left - 1 : control_size(next, is_utf8);
        const char *escape = *next == '\n' ? "\\n" : *next == '\r' ? "\\r" : "\\x%02x";
        end += snprintf(end, 5, left > 0 ? escape : "%c", *next);
    }
    *end = '\0';
    return shown;
}
