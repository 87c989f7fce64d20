/* What a walk of folders needs: their names in order, and which to leave out. */
#include "read/read.h"

/* To bound memory, a huge folder is read in passes. Each takes the first names after `after`. */
struct pass {
    struct names names;
    char *after, *before; /* NULL for no bound */
    size_t seen, most;
};

enum { NAMES_HELD = 1 << 17, PASSES_MAX = 16 };

static void offer(const char *name, void *context) {
    struct pass *pass = context;
    pass->seen++;
    if ((pass->after == NULL || strcmp(name, pass->after) > 0) &&
        (pass->before == NULL || strcmp(name, pass->before) < 0)) {
        names_add(&pass->names, name);
    }
    if (pass->names.count == pass->most + pass->most / 2) {
        names_sort(&pass->names);
        keep(&pass->before, pass->names.at[pass->most]);
        names_keep(&pass->names, pass->most);
    }
}

int each_name_sorted(const char *folder, name_visit *visit, void *context) {
    struct pass pass = {0};
    int error = 0;
    do {
        pass = (struct pass){.after = pass.after, .most = MOST(pass.seen / PASSES_MAX, NAMES_HELD)};
        error = os_list_folder(folder, offer, &pass) ? error : errno;
        names_sort(&pass.names);
        for (size_t index = 0; index < pass.names.count; index++) {
            SCRATCH_SCOPE;
            visit(join_path(folder, pass.names.at[index]), context);
        }
        keep(&pass.after, pass.before != NULL ? pass.names.at[pass.names.count - 1] : NULL);
        free(pass.before);
        names_keep(&pass.names, 0);
    } while (pass.after != NULL);
    return error;
}

/* As in tar, a pattern may match any run of whole components. */
static bool matches_components(const char *pattern, const char *name) {
    for (const char *first = name; first != NULL; first = strchr(first, '/')) {
        for (const char *end = first += strspn(first, "/"); *end != '\0';) {
            SCRATCH_SCOPE;
            end += 1 + strcspn(end + 1, "/");
            if (os_matches(pattern, copy_text((struct text){first, end})) ||
                (first == name + 1 && os_matches(pattern, copy_text((struct text){name, end})))) {
                return true;
            }
        }
    }
    return false;
}

/* The "." of "./f" isn't a hidden folder, so only a pattern that starts with "./" sees it. */
bool is_excluded(const struct names *patterns, const char *name) {
    const char *bare = name;
    while (leading_dots(bare) > 0) {
        bare += leading_dots(bare) + strspn(bare + leading_dots(bare), "/");
    }
    bool is_match = false;
    for (size_t index = 0; index < patterns->count && !is_match; index++) {
        struct text given = text_of(patterns->at[index]);
        given.end -= text_length(given) > 1 && given.end[-1] == '/';
        is_match = matches_components(copy_text(given), leading_dots(given.begin) ? name : bare);
    }
    return is_match;
}
