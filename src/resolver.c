/* Picks the backend on first use. This file holds all of the library's mutable state. */
#include "resolver.h"

#include <errno.h>
#include <hotloop/backend.h>

_Atomic uint32_t hotloop_active_row = NO_ROW;

#ifdef HAS_NO_PROBE
uint32_t hotloop_probe(void) {
    return 0;
}
#endif

/* Remembered, because the probe may open a file that a sandbox later forbids. Threads that race
 * here all store the same value. */
static uint32_t cpu_features(void) {
    static _Atomic uint32_t remembered;
    const uint32_t probed = UINT32_C(1) << 31;
    uint32_t features = atomic_load_explicit(&remembered, memory_order_relaxed);
    if (features == 0) {
        const int callers_errno = errno;
        features = hotloop_probe() | probed;
        errno = callers_errno;
        atomic_store_explicit(&remembered, features, memory_order_relaxed);
    }
    return features & ~probed;
}

/* The compare-and-swap keeps a slow first call from undoing another thread's selection. */
size_t hotloop_resolve(void) {
    const uint32_t best = (uint32_t)hotloop_choose_by_rank(cpu_features(), 0);
    uint32_t current = NO_ROW;
    return atomic_compare_exchange_strong(&hotloop_active_row, &current, best) ? best : current;
}

const char *hotloop_backend(void) {
    return hotloop_rows[resolved_row()].name;
}

#define TUNING(x, name, built, crc32c, crc32, models, scans, ...)                                  \
    "crc32c:" #crc32c " crc32:" #crc32 " models:" #models " scans:" #scans,

const char *hotloop_backend_tuning(void) {
    static const char *const tunings[ROW_COUNT] = {EACH_BACKEND(TUNING, )};
    return tunings[resolved_row()];
}

const char *hotloop_backend_at(size_t index) {
    const size_t row = hotloop_choose_by_rank(cpu_features(), index);
    return row != NO_ROW ? hotloop_rows[row].name : NULL;
}

hotloop_status hotloop_backend_select(const char *name) {
    name = name != NULL ? name : hotloop_backend_at(0);
    const size_t row = hotloop_choose_by_name(cpu_features(), name);
    if (row == NO_ROW) {
        return hotloop_choose_by_name(UINT32_MAX, name) != NO_ROW ? HOTLOOP_UNSUPPORTED_BACKEND
                                                                  : HOTLOOP_UNKNOWN_BACKEND;
    }
    atomic_store(&hotloop_active_row, (uint32_t)row);
    return HOTLOOP_OK;
}
