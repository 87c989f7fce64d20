#include "io/names.h"

#include "report.h"

#include <stdlib.h>
#include <string.h>

char *copy_text(const char *text, size_t length) {
    char *copy = allocated(malloc(length + 1));
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *join_path(const char *folder, const char *name) {
    const size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = allocated(malloc(size));
    snprintf(path, size, "%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/",
             name);
    return path;
}

void names_add(const char *name, void *names) {
    struct names *list = names;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return;
    }
    if (list->count == list->room) {
        list->room = 2 * list->room + 16;
        list->at = allocated(realloc(list->at, list->room * sizeof *list->at));
    }
    list->at[list->count++] = copy_text(name, strlen(name));
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(struct names *names) {
    if (names->count > 1) {
        qsort(names->at, names->count, sizeof *names->at, by_bytes);
    }
}

void names_free(struct names *names) {
    while (names->count > 0) {
        free(names->at[--names->count]);
    }
    free(names->at);
    *names = (struct names){0};
}
