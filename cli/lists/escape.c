#include "lists/escape.h"

#include <stdio.h>
#include <string.h>

static const char RAW[] = "\\\n\r", LETTER[] = "\\nr";

const char *escape_mark(const char *name) {
    return strpbrk(name, RAW) != NULL ? "\\" : "";
}

void print_escaped(const char *name) {
    while (*name != '\0') {
        name += fwrite(name, 1, strcspn(name, RAW), stdout);
        if (*name == '\0' || ferror(stdout)) {
            return;
        }
        printf("\\%c", LETTER[strchr(RAW, *name++) - RAW]);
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
