#include "lists/rewrite.h"

#include "read/file.h"

#define COPY_SUFFIX ".hotloop-new"

static bool copy_range(int from, int to, uint64_t begin, uint64_t end) {
    char buffer[1 << 15];
    for (int64_t got; begin < end; begin += (uint64_t)got) {
        errno = ERROR_CHANGED;
        got =
            os_read_at(from, buffer,
                       end - begin < sizeof buffer ? (size_t)(end - begin) : sizeof buffer, begin);
        if (got <= 0 || !os_write_all(to, buffer, (size_t)got)) {
            return false;
        }
    }
    return true;
}

/* `size` is the old file's, and becomes the new one's. */
static bool copy_spliced(int from, int to, const struct splice *splice, uint64_t *size) {
    const uint64_t old_size = *size;
    uint64_t done = 0;
    for (; splice != NULL; done = splice->end, splice = splice->next) {
        *size += splice->text.length - (splice->end - splice->begin);
        if (!copy_range(from, to, done, splice->begin) ||
            !os_write_all(to, splice->text.bytes, splice->text.length)) {
            return false;
        }
    }
    return copy_range(from, to, done, old_size);
}

/* By its name, since another process may have replaced the file while this one waited for it. */
static bool is_as_known(const char *path, int locked, const struct os_status *known) {
    struct os_status named, opened;
    return os_status_of_path(path, OS_FOLLOW_LINKS, &named) && os_status_of_open(locked, &opened) &&
           named.file == opened.file &&
           (known->size == 0 ? named.size == 0 : is_unchanged(known, &named));
}

/* It closes `locked`. */
static int replace_with_copy(const char *path, int locked, const struct splice *splices,
                             uint64_t *size) {
    struct string copy = {0};
    string_format(&copy, "%s" COPY_SUFFIX, path);
    const int created = os_create_like(copy.bytes, locked);
    int error = 0;
    if (created >= 0 && copy_spliced(locked, created, splices, size)) {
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

int rewrite(const char *path, struct os_status *known, const struct splice *splices) {
    const int locked = os_open_locked(path);
    if (locked < 0) {
        return errno;
    }
    uint64_t new_size = known->size;
    const bool is_known = is_as_known(path, locked, known);
    char *real = is_known ? os_real_path(path) : NULL;
    const int error = real != NULL ? replace_with_copy(real, locked, splices, &new_size)
                      : is_known   ? errno
                                   : ERROR_CHANGED;
    if (real == NULL) {
        os_close(locked);
    }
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
