/* Changes a file in such a way that an interruption or a full disk can't damage it: a copy is
 * written beside it, and takes its name in one step. */
#include "lists/update.h"

static const char COPY_SUFFIX[] = ".hotloop-new";

/* In the buffer, its text follows it. */
struct splice {
    uint64_t begin, end;
    size_t length;
};

void add_splice(struct buffer *splices, uint64_t begin, uint64_t end, struct text text) {
    const struct splice splice = {begin, end, text_length(text)};
    buffer_add(splices, (struct text){(const char *)&splice, (const char *)(&splice + 1)});
    buffer_add(splices, text);
}

static bool copy_range(int from, int to, uint64_t begin, uint64_t end) {
    char buffer[1 << 15];
    for (int64_t got; begin < end; begin += (uint64_t)got) {
        errno = ERROR_CHANGED;
        got = os_read_at(from, buffer, (size_t)LEAST(end - begin, sizeof buffer), begin);
        if (got <= 0 || !os_write_all(to, buffer, (size_t)got)) {
            return false;
        }
    }
    return true;
}

static bool copy_spliced(int from, int to, const struct buffer *splices, uint64_t size) {
    struct splice splice = {0};
    for (size_t at = 0; at < splices->length; at += sizeof splice + splice.length) {
        const uint64_t done = splice.end;
        memcpy(&splice, splices->bytes + at, sizeof splice);
        if (!copy_range(from, to, done, splice.begin) ||
            !os_write_all(to, splices->bytes + at + sizeof splice, splice.length)) {
            return false;
        }
    }
    return copy_range(from, to, splice.end, size);
}

/* By its name, since another process may have replaced the file while this one waited for it. */
static bool is_as_known(const char *path, int locked, const struct os_status *known) {
    struct os_status named, opened;
    const bool is_there = os_status_of_path(path, OS_FOLLOW_LINKS, &named) &&
                          os_status_of_open(locked, &opened) && named.file == opened.file;
    errno = ERROR_CHANGED;
    return is_there && (known->size == 0 ? named.size == 0 : is_unchanged(known, &named));
}

int rewrite(const char *path, struct os_status *known, const struct buffer *splices) {
    const int locked = os_open_locked(path);
    const bool is_known = locked >= 0 && is_as_known(path, locked, known);
    const char *real = is_known ? os_real_path(path, OS_FOLLOW_LINKS) : NULL;
    const char *copy = real != NULL ? joined(real, COPY_SUFFIX) : NULL;
    const int created = real != NULL ? os_create_like(copy, locked) : -1;
    const bool is_copied = created >= 0 && copy_spliced(locked, created, splices, known->size);
    const uint64_t new_size = is_copied ? os_position(created) : 0;
    if (!is_copied) {
        os_close(locked);
        os_close(created);
    } else if (os_replace(created, copy, locked, real, known->size)) {
        (void)os_status_of_path(path, OS_FOLLOW_LINKS, known);
        known->size = new_size; /* so that another writer's addition shows next time */
        return 0;
    }
    const int error = errno;
    if (created >= 0) {
        os_remove(copy);
    }
    return error;
}

void census_add_list(struct census *census, const char *path) {
    const char *real = or_else(os_real_path(path, OS_FOLLOW_LINKS), path);
    census_add(census, path);
    census_add(census, real);
    census_add(census, joined(real, COPY_SUFFIX));
}
