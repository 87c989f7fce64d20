#include "base/names.h"

size_t root_length(const char *path) {
#ifdef _WIN32
    const size_t drive = *path != '\0' && path[1] == ':' ? 2 : 0;
    return drive + strspn(path + drive, "/\\");
#else
    return strspn(path, "/");
#endif
}

char *join_path(const char *folder, const char *name) {
    if (*folder == '\0' || root_length(name) > 0) {
        return copy_string(name);
    }
    struct string path = {0};
    string_append(&path, folder);
    string_append(&path, path.bytes[path.length - 1] == '/' ? "" : "/");
    string_append(&path, name);
    return path.bytes;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

char *folder_of(const char *path) {
    return copy_text((struct text){path, base_name(path)});
}

void clean_path(char *path) {
    char *end = path;
    for (const char *next = path; *next != '\0'; next += strspn(next, "/")) {
        const size_t length = strcspn(next, "/"), dots = strspn(next, ".");
        const size_t kept = dots == length && dots <= 2 ? 0 : length + (next[length] == '/');
        if (kept == 0 && dots == 2 && end != path) {
            for (end--; end != path && end[-1] != '/';) {
                end--;
            }
        }
        end = (char *)memmove(end, next, kept) + kept;
        next += kept > 0 ? kept : length;
    }
    *end = '\0';
}

bool is_dot_or_two(const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

void use_slashes(char *path) {
    for (char *slash = strchr(path, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

void names_add(struct names *names, const char *name) {
    if (names->count == names->room) {
        names->room = 2 * names->room + 16;
        names->at = allocated(realloc(names->at, names->room * sizeof *names->at));
    }
    names->at[names->count++] = copy_string(name);
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(struct names *names) {
    if (names->count > 1) {
        qsort(names->at, names->count, sizeof *names->at, by_bytes);
    }
}

void names_truncate(struct names *names, size_t count) {
    while (names->count > count) {
        free(names->at[--names->count]);
    }
}

void names_free(struct names *names) {
    names_truncate(names, 0);
    free(names->at);
    *names = (struct names){0};
}
