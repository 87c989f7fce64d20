/* Lists the catalogue, and finds models in it by name. */
#include "text.h"

#include <hotloop/model.h>

static const struct {
    char name[28]; /* not a pointer, which would cost the shared library a relocation */
    const char *aliases;
    hotloop_params params;
} catalogue[] = {
#include "api/catalogue.inc"
};

/* In the catalogue, but beyond 64 bits. */
static const char too_wide[] = "CRC-82/DARC";

const char *hotloop_catalogue_name(size_t index) {
    return index < COUNT_OF(catalogue) ? catalogue[index].name : NULL;
}

const char *hotloop_catalogue_aliases(size_t index) {
    if (index >= COUNT_OF(catalogue)) {
        return NULL;
    }
    return catalogue[index].aliases != NULL ? catalogue[index].aliases : "";
}

const hotloop_params *hotloop_catalogue_params(size_t index) {
    return index < COUNT_OF(catalogue) ? &catalogue[index].params : NULL;
}

/* The next character that counts, in upper case, or 0 at the end. Not <ctype.h>, because a name
 * must mean the same in every locale. */
static int next_significant(const char **text, const char *end) {
    while (*text != end) {
        const int letter = (unsigned char)*(*text)++;
        if (letter >= 'a' && letter <= 'z') {
            return letter - 'a' + 'A';
        }
        if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter > 127) {
            return letter;
        }
    }
    return 0;
}

static bool is_same_name(const char *name, const char *known, const char *known_end) {
    const char *name_end = text_end(name, '\0');
    int letter;
    do {
        letter = next_significant(&name, name_end);
        if (letter != next_significant(&known, known_end)) {
            return false;
        }
    } while (letter != 0);
    return true;
}

static bool is_listed(const char *name, const char *list) {
    while (*list != '\0') {
        const char *end = text_end(list, ',');
        if (is_same_name(name, list, end)) {
            return true;
        }
        list = *end == ',' ? end + 1 : end;
    }
    return false;
}

hotloop_status hotloop_catalogue_find(const char *name, size_t *index) {
    if (name == NULL || index == NULL) {
        return HOTLOOP_NULL_ARGUMENT;
    }
    for (size_t entry = 0; entry < COUNT_OF(catalogue); entry++) {
        if (is_listed(name, catalogue[entry].name) ||
            is_listed(name, hotloop_catalogue_aliases(entry))) {
            *index = entry;
            return HOTLOOP_OK;
        }
    }
    return is_listed(name, too_wide) ? HOTLOOP_WIDTH_TOO_LARGE : HOTLOOP_UNKNOWN_MODEL;
}
