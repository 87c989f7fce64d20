/* The backend in use. Backends are constant data, so relaxed loads are enough. */
#ifndef HOTLOOP_RESOLVER_H
#define HOTLOOP_RESOLVER_H

#include "backend.h"

#include <stdatomic.h>

INTERNAL const struct backend *_Atomic hotloop_active;
INTERNAL const struct backend *hotloop_resolve(void);

/* The probe's result, or 0 before it has run. A kernel may tune itself by it. */
INTERNAL _Atomic uint32_t hotloop_features;

/* For the kernels with public signatures: before the first call, those resolve and forward. */
INLINE const struct backend *active_backend(void) {
    return atomic_load_explicit(&hotloop_active, memory_order_relaxed);
}

/* For everything else. Only the stand-in that is active at first has no name. */
INLINE const struct backend *resolved_backend(void) {
    const struct backend *backend = active_backend();
    return LIKELY(backend->name != NULL) ? backend : hotloop_resolve();
}

#endif
