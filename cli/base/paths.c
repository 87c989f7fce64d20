#include "base/base.h"

#ifdef _WIN32
const char FOLDER_SEPARATORS[] = "/\\";
#else
const char FOLDER_SEPARATORS[] = "/";
#endif

size_t root_length(const char *path) {
#ifdef _WIN32
    const size_t drive = *path != '\0' && path[1] == ':' ? 2 : 0;
#else
    const size_t drive = 0;
#endif
    return drive + strspn(path + drive, FOLDER_SEPARATORS);
}

char *join_path(const char *folder, const char *name) {
    if (*folder == '\0' || root_length(name) > 0) {
        return copy_text(text_of(name));
    }
    return joined(folder, *base_name(folder) != '\0' ? "/" : "", name);
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

char *folder_of(const char *path) {
    return copy_text((struct text){path, base_name(path)});
}

size_t leading_dots(const char *path) {
    const size_t dots = strspn(path, ".");
    return dots <= 2 && dots == strcspn(path, "/") ? dots : 0;
}

char *clean_path(char *path) {
    char *end = path;
    for (const char *next = path; *next != '\0'; next += strspn(next, "/")) {
        const size_t length = strcspn(next, "/"), dots = leading_dots(next);
        const size_t kept = dots == length ? 0 : length + (next[length] == '/');
        for (end -= dots == 2 && end != path; dots == 2 && end != path && end[-1] != '/';) {
            end--;
        }
        end = (char *)memmove(end, next, kept) + kept;
        next += kept > 0 ? kept : length;
    }
    *end = '\0';
    return path;
}
