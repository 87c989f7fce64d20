#include "io/walk.h"

#include "report.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct walker {
    walk_visit *visit;
    void *context;
    struct stat output;
};

char *join_path(const char *folder, const char *name) {
    const size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = allocated(malloc(size));
    snprintf(path, size, "%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/",
             name);
    return path;
}

static int is_child(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* Not alphasort, whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* The list that is being written can't hold its own checksum. */
static bool is_output(const struct walker *walker, const struct stat *status) {
    return status->st_ino == walker->output.st_ino && status->st_dev == walker->output.st_dev;
}

static void walk_folder(const struct walker *walker, const char *folder) {
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_child, by_name);
    if (count < 0) {
        walker->visit(folder, errno, walker->context);
        return;
    }
    for (int index = 0; index < count; index++) {
        char *path = join_path(folder, entries[index]->d_name);
        struct stat status;
        if (lstat(path, &status) != 0) {
            walker->visit(path, errno, walker->context);
        } else if (S_ISDIR(status.st_mode)) {
            walk_folder(walker, path);
        } else if (S_ISREG(status.st_mode) && !is_output(walker, &status)) {
            walker->visit(path, 0, walker->context);
        }
        free(path);
        free(entries[index]);
    }
    free(entries);
}

void walk(const char *path, walk_visit *visit, void *context) {
    struct walker walker = {.visit = visit, .context = context};
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        (void)fstat(STDOUT_FILENO, &walker.output);
        walk_folder(&walker, path);
    } else {
        visit(path, 0, context);
    }
}
