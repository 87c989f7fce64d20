/* Picks the backend on first use. This file holds all of the library's mutable state. */
#include "resolver.h"

#ifdef LEFT_OUT_BECAUSE
#pragma message("hotloop leaves out a backend: " LEFT_OUT_BECAUSE)
#endif

#if !HAS_ONE_BACKEND
_Atomic uint32_t hotloop_active_row = NO_ROW;

#if HAS_SYSTEM
#include <errno.h>

static uint32_t probe_quietly(void) {
    const int callers_errno = errno;
    const uint32_t features = hotloop_probe();
    errno = callers_errno;
    return features;
}
#else
#define probe_quietly hotloop_probe
#endif

/* Remembered, because the probe may open a file that a sandbox later forbids. Threads that race
 * here all store the same value. */
uint32_t hotloop_features(void) {
    static _Atomic uint32_t remembered;
    const uint32_t probed = UINT32_C(1) << 31;
    uint32_t features = atomic_load_explicit(&remembered, memory_order_relaxed);
    if (features == 0) {
        features = probe_quietly() | probed;
        atomic_store_explicit(&remembered, features, memory_order_relaxed);
    }
    return features & ~probed;
}

/* The compare-and-swap keeps a slow first call from undoing another thread's selection. */
INLINES_ATOMICS size_t hotloop_resolve(void) {
    const uint32_t best = (uint32_t)hotloop_choose_by_rank(hotloop_features(), 0);
    uint32_t current = NO_ROW;
    return atomic_compare_exchange_strong(&hotloop_active_row, &current, best) ? best : current;
}

void hotloop_activate(size_t row) {
    atomic_store(&hotloop_active_row, (uint32_t)row);
}
#endif
