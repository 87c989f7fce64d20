#include "read/inputs.h"

/* As in tar, a pattern may match any run of whole components. */
static bool matches_components(const char *pattern, char *name) {
    for (char *first = name; first != NULL; first = strchr(first, '/')) {
        first += strspn(first, "/");
        for (char *end = first; *end != '\0';) {
            end += 1 + strcspn(end + 1, "/");
            const char after = *end;
            *end = '\0';
            const bool is_match =
                os_matches(pattern, first) || (first == name + 1 && os_matches(pattern, name));
            *end = after;
            if (is_match) {
                return true;
            }
        }
    }
    return false;
}

/* The length of a first component that is "." or "..", or 0. */
static size_t leading_dots(const char *path) {
    const size_t dots = strspn(path, ".");
    return dots <= 2 && dots == strcspn(path, "/") ? dots : 0;
}

/* The "." of "./f" isn't a hidden folder, so only a pattern that starts with "./" sees it. */
bool is_excluded(const struct names *patterns, const char *whole_name) {
    bool is_match = false;
    for (size_t index = 0; index < patterns->count && !is_match; index++) {
        const char *given = patterns->at[index], *name = whole_name;
        const size_t length = strlen(given);
        while (leading_dots(given) == 0 && leading_dots(name) > 0) {
            name += leading_dots(name);
            name += strspn(name, "/");
        }
        char *pattern = copy_text(
            (struct text){given, given + length - (length > 1 && given[length - 1] == '/')});
        char *copy = copy_string(name);
        is_match = matches_components(pattern, copy);
        free(pattern);
        free(copy);
    }
    return is_match;
}
