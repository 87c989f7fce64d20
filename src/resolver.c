/* Picks the backend on first use. This file holds all of the library's mutable state. */
#include "resolver.h"

#include <errno.h>
#include <hotloop/backend.h>
#include <string.h>

static uint32_t first_crc32c(uint32_t crc, const void *data, size_t size) {
    return hotloop_resolve()->crc32c(crc, data, size);
}

static uint32_t first_crc32c_raw(uint32_t state, const void *data, size_t size) {
    return hotloop_resolve()->crc32c_raw(state, data, size);
}

static uint32_t first_crc32(uint32_t crc, const void *data, size_t size) {
    return hotloop_resolve()->crc32(crc, data, size);
}

static uint64_t first_crc64(uint64_t crc, const void *data, size_t size,
                            const struct constants *constants) {
    return hotloop_resolve()->crc64(crc, data, size, constants);
}

static size_t first_trimmed_size(const void *data, size_t size, uint8_t pad) {
    return hotloop_resolve()->trimmed_size(data, size, pad);
}

static size_t first_find_masked32(const void *words, size_t count, uint32_t mask, uint32_t want) {
    return hotloop_resolve()->find_masked32(words, count, mask, want);
}

static size_t first_find_in_set(const void *data, size_t size, const hotloop_byteset *set) {
    return hotloop_resolve()->find_in_set(data, size, set);
}

static const struct backend unresolved = {
    .crc32c = first_crc32c,
    .crc32c_raw = first_crc32c_raw,
    .crc32 = first_crc32,
    .crc64 = first_crc64,
    .trimmed_size = first_trimmed_size,
    .find_masked32 = first_find_masked32,
    .find_in_set = first_find_in_set,
};

const struct backend *_Atomic hotloop_active = &unresolved;
_Atomic uint32_t hotloop_features;

/* Remembered, because the probe may open a file that a sandbox later forbids. Threads that race
 * here all store the same value. */
static uint32_t cpu_features(void) {
    const uint32_t probed = UINT32_C(1) << 31;
    uint32_t features = atomic_load_explicit(&hotloop_features, memory_order_relaxed);
    if (features == 0) {
        const int callers_errno = errno;
        features = hotloop_probe() | probed;
        errno = callers_errno;
        atomic_store_explicit(&hotloop_features, features, memory_order_relaxed);
    }
    return features & ~probed;
}

/* The compare-and-swap keeps a slow first call from undoing another thread's selection. */
const struct backend *hotloop_resolve(void) {
    const struct backend *current = &unresolved, *best = hotloop_choose(cpu_features(), 0);
    return atomic_compare_exchange_strong(&hotloop_active, &current, best) ? best : current;
}

const char *hotloop_backend(void) {
    return resolved_backend()->name;
}

const char *hotloop_backend_at(size_t index) {
    const struct backend *backend = hotloop_choose(cpu_features(), index);
    return backend != NULL ? backend->name : NULL;
}

static const struct backend *find_backend(uint32_t features, const char *name) {
    for (size_t rank = 0;; rank++) {
        const struct backend *backend = hotloop_choose(features, rank);
        if (backend == NULL || name == NULL || strcmp(backend->name, name) == 0) {
            return backend;
        }
    }
}

hotloop_status hotloop_backend_select(const char *name) {
    const struct backend *backend = find_backend(cpu_features(), name);
    if (backend == NULL) {
        return find_backend(UINT32_MAX, name) != NULL ? HOTLOOP_UNSUPPORTED_BACKEND
                                                      : HOTLOOP_UNKNOWN_BACKEND;
    }
    atomic_store(&hotloop_active, backend);
    return HOTLOOP_OK;
}
