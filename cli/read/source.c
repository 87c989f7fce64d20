#include "read/read.h"

enum { HEAD_MAX = 1 << 20 };

struct source *source_open(const char *path, struct pool *pool) {
    struct source *source = scratch(sizeof *source);
    *source = (struct source){-1, {.kind = OS_OTHER}, pool, .spill = -1, .has_ended = path == NULL};
    if (path != NULL) {
        source->descriptor = is_same(path, "-") ? OS_STDIN : os_open(path);
        if (source->descriptor < 0) {
            return NULL;
        }
        source->start = os_position(source->descriptor);
        (void)os_status_of_open(source->descriptor, &source->status);
    }
    return source;
}

/* A failure matters only to a second reader. */
static void remember(struct source *source, const char *bytes, size_t size) {
    if (source->taken < HEAD_MAX) {
        buffer_add(&source->head, (struct text){bytes, bytes + size});
    } else if (source->spill_error == 0) {
        source->spill = source->spill < 0 ? os_open_temporary() : source->spill;
        source->spill_error =
            source->spill >= 0 && os_write_all(source->spill, bytes, size) ? 0 : errno;
    }
    source->taken += size;
}

int64_t source_read(struct source *source, char *buffer, size_t size, uint64_t offset) {
    if (source->status.kind == OS_FILE) {
        return os_read_at(source->descriptor, buffer, size, source->start + offset);
    }
    if (offset < source->head.length) {
        size = LEAST(size, source->head.length - (size_t)offset);
        memcpy(buffer, source->head.bytes + offset, size);
        return (int64_t)size;
    }
    if (offset < source->taken) {
        errno = source->spill_error;
        return errno ? -1 : os_read_at(source->spill, buffer, size, offset - source->head.length);
    }
    pool_drain(source->pool);
    const int64_t got = source->has_ended ? 0 : os_read(source->descriptor, buffer, size);
    source->has_ended = got == 0;
    if (got > 0) {
        remember(source, buffer, (size_t)got);
    }
    return got;
}

void source_close(struct source *source) {
    free(source->head.bytes);
    os_close(source->spill);
    os_close(source->descriptor);
}
