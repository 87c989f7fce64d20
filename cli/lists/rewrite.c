#include "lists/rewrite.h"

#include "read/file.h"

static bool copy_all(int from, int to) {
    char *buffer = allocated(malloc(FILE_BUFFER));
    int64_t got;
    while ((got = os_read(from, buffer, FILE_BUFFER)) > 0 &&
           os_write_all(to, buffer, (size_t)got)) {
    }
    const int error = errno;
    free(buffer);
    errno = error;
    return got == 0;
}

/* By its name, since another process may have replaced the file while this one waited for it. */
static bool is_as_known(const char *path, int locked, const struct os_status *known) {
    struct os_status named, opened;
    return os_status_of_path(path, OS_FOLLOW_LINKS, &named) && os_status_of_open(locked, &opened) &&
           named.file == opened.file &&
           (known->size == 0 ? named.size == 0 : is_unchanged(known, &named));
}

/* It closes `locked`. */
static int replace_with_copy(const char *path, int locked, const void *data, size_t size) {
    struct string copy = {0};
    string_format(&copy, "%s" COPY_SUFFIX, path);
    const int created = os_create_like(copy.bytes, locked);
    int error = 0;
    if (created >= 0 && copy_all(locked, created) && os_write_all(created, data, size)) {
        error = os_replace(created, copy.bytes, locked, path) ? 0 : errno;
    } else {
        error = errno;
        os_close(locked);
        if (created >= 0) {
            os_close(created);
        }
    }
    if (error != 0) {
        os_remove(copy.bytes);
    }
    free(copy.bytes);
    return error;
}

int append_safely(const char *path, struct os_status *known, const void *data, size_t size) {
    const int locked = os_open_locked(path);
    if (locked < 0) {
        return errno;
    }
    const uint64_t new_size = known->size + size;
    char *real = is_as_known(path, locked, known) ? os_real_path(path) : NULL;
    if (real == NULL) {
        os_close(locked);
        return ERROR_CHANGED;
    }
    const int error = replace_with_copy(real, locked, data, size);
    free(real);
    if (error == 0) {
        (void)os_status_of_path(path, OS_FOLLOW_LINKS, known);
        known->size = new_size; /* so that another writer's addition shows next time */
    }
    return error;
}

void census_add_list(struct census *census, const char *path) {
    struct string copy = {0};
    char *real = os_real_path(path);
    string_format(&copy, "%s" COPY_SUFFIX, real != NULL ? real : path);
    census_add(census, path);
    census_add(census, real != NULL ? real : path);
    census_add(census, copy.bytes);
    free(copy.bytes);
    free(real);
}
