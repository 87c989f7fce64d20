#include "formats/format.h"

static const char RAW[] = "\\\n\r", LETTER[] = "\\nr";

void add_name(struct string *line, const char *name, bool has_no_escapes) {
    const char *escaped = has_no_escapes ? "" : RAW;
    if (strpbrk(name, escaped) != NULL) {
        string_append(line, "\\");
        memmove(line->bytes + 1, line->bytes, line->length - 1);
        line->bytes[0] = '\\';
    }
    for (;; name++) {
        const size_t plain = strcspn(name, escaped);
        string_add(line, name, plain);
        name += plain;
        if (*name == '\0') {
            return;
        }
        string_add(line, (char[]){'\\', LETTER[strchr(RAW, *name) - RAW]}, 2);
    }
}

bool has_valid_escapes(const char *text) {
    for (text = strchr(text, '\\'); text != NULL; text = strchr(text + 2, '\\')) {
        if (text[1] == '\0' || strchr(LETTER, text[1]) == NULL) {
            return false;
        }
    }
    return true;
}

void unescape(char *text) {
    for (const char *from = text; (*text = *from++) != '\0'; text++) {
        if (*text == '\\') {
            *text = RAW[strchr(LETTER, *from++) - LETTER];
        }
    }
}
