#include "read/census.h"

static char *real_folder(const char *folder) {
    char *real = os_real_path(folder);
    const char *end = strchr(folder, '\0');
    if (real != NULL || end == folder + root_length(folder)) {
        return real != NULL ? real : copy_string(folder);
    }
    char *bare = copy_text((struct text){folder, end - 1}), *parent = folder_of(bare);
    char *real_parent = real_folder(parent);
    real = join_path(real_parent, base_name(bare));
    free(bare);
    free(parent);
    free(real_parent);
    return real;
}

char *real_name(struct census *census, const char *path) {
    char *real = os_real_name(path);
    if (real != NULL) {
        return real;
    }
    char *folder = folder_of(path);
    if (census->folder == NULL || strcmp(folder, census->folder) != 0) {
        free(census->real_folder);
        census->real_folder = real_folder(folder);
    }
    free(census->folder);
    census->folder = folder;
    return join_path(census->real_folder, base_name(path));
}

char *name_under(struct census *census, const char *root, const char *name) {
    if (root == NULL || root_length(name) == 0) {
        return copy_string(name);
    }
    char *real = real_name(census, name), *folder = join_path(real, "");
    const bool is_inside = strncmp(folder, root, strlen(root)) == 0;
    struct string under = {0};
    string_append(&under, is_inside ? real + strlen(root) - 1 : name + root_length(name));
    clean_path(under.bytes);
    free(real);
    free(folder);
    return *under.bytes != '\0' ? under.bytes : memcpy(under.bytes, ".", 2);
}

bool census_add(struct census *census, const char *path) {
    char *name = real_name(census, path);
    void **place = map_place(&census->files, name);
    const bool is_new = *place == NULL;
    *place = census;
    free(name);
    return is_new;
}

bool census_has(struct census *census, const char *path) {
    char *name = real_name(census, path);
    const bool is_there = map_find(&census->files, name) != NULL;
    free(name);
    return is_there;
}

void census_free(struct census *census) {
    map_clear(&census->files, NULL);
    free(census->folder);
    free(census->real_folder);
}
