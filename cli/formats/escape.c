#include "formats/formats.h"

const char *line_with_name(const char *before, const char *name, const char *after, bool is_raw) {
    if (is_raw || strpbrk(name, "\\\n\r") == NULL) {
        return joined(before, name, after);
    }
    name = replaced(replaced(replaced(name, "\\", "\\\\"), "\n", "\\n"), "\r", "\\r");
    return joined("\\", before, name, after);
}

const char *unescaped(const char *text) {
    char *plain = joined(text);
    for (char *end = plain; (*end = *text++) != '\0'; end++) {
        if (*end == '\\' && strspn(text, "\\nr") == 0) {
            return NULL;
        }
        if (*end == '\\' && *text++ != '\\') {
            *end = text[-1] == 'n' ? '\n' : '\r';
        }
    }
    return plain;
}
