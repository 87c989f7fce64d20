#include "lists/escape.h"

static const char RAW[] = "\\\n\r", LETTER[] = "\\nr";

const char *escape_mark(const char *name) {
    return strpbrk(name, RAW) != NULL ? "\\" : "";
}

void add_escaped(struct string *line, const char *name) {
    for (;; name++) {
        const size_t plain = strcspn(name, RAW);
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
