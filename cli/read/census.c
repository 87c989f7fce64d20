#include "read/read.h"

static const char *real_folder(const char *folder) {
    const char *real = os_real_path(folder, OS_FOLLOW_LINKS);
    if (real != NULL || folder[root_length(folder)] == '\0') {
        return or_else(real, folder);
    }
    const char *bare = copy_text((struct text){folder, strchr(folder, '\0') - 1});
    return join_path(real_folder(folder_of(bare)), base_name(bare));
}

char *real_name(struct census *census, const char *path) {
    const char *real = os_real_path(path, OS_KEEP_LINKS), *folder = folder_of(path);
    if (real == NULL && !is_same(folder, census->folder)) {
        keep(&census->folder, folder);
        keep(&census->real_folder, real_folder(folder));
    }
    return real != NULL ? joined(real) : join_path(census->real_folder, base_name(path));
}

const char *name_under(struct census *census, const char *root, const char *name) {
    if (root == NULL || root_length(name) == 0) {
        return name;
    }
    char *real = real_name(census, name);
    const bool is_inside = starts_with(join_path(real, ""), root);
    name = clean_path(is_inside ? real + strlen(root) - 1 : joined(name + root_length(name)));
    return *name != '\0' ? name : ".";
}

/* A link before the ".." may lead out too. */
bool leaves_folder(const char *folder, const char *name) {
    if (folder == NULL || root_length(name) > 0 || strstr(name, "..") == NULL) {
        return false;
    }
    const char *root = join_path(real_folder(join_path(folder, "")), "");
    size_t depth = 0;
    for (const char *next = name; *next != '\0'; next += strspn(next, FOLDER_SEPARATORS)) {
        SCRATCH_SCOPE;
        const size_t length = strcspn(next, FOLDER_SEPARATORS);
        const bool is_up = length == 2 && starts_with(next, "..");
        depth += !is_up && !(length == 1 && *next == '.');
        next += length;
        const char *path = is_up ? join_path(folder, copy_text((struct text){name, next})) : NULL;
        const char *real = is_up ? os_real_path(path, OS_FOLLOW_LINKS) : NULL;
        if ((is_up && depth-- == 0) || (real != NULL && !starts_with(join_path(real, ""), root))) {
            return true;
        }
    }
    return false;
}

bool census_add(struct census *census, const char *path) {
    void **place = map_place(&census->files, real_name(census, path)), *before = *place;
    *place = census;
    return before == NULL;
}

bool census_has(struct census *census, const char *path) {
    return map_find(&census->files, real_name(census, path)) != NULL;
}

void census_free(struct census *census) {
    map_clear(&census->files, NULL);
    free(census->folder);
    free(census->real_folder);
}
