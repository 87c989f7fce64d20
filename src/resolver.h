/* The row of the backend in use, and the tables of kernels that it indexes.
 *
 * Each entry point has a table of its own, so a linker can drop the kernels that a program never
 * calls. */
#ifndef HOTLOOP_RESOLVER_H
#define HOTLOOP_RESOLVER_H

#include "choose.h"

#if HAS_ONE_BACKEND
INLINE uint32_t hotloop_features(void) {
    return 0;
}

INLINE void hotloop_activate(size_t row) {
    (void)row;
}

/* slice4's row is the last. With a constant index, a call through a table is a direct one. */
INLINE size_t hotloop_resolve(void) {
    return ROW_COUNT - 1;
}

INLINE size_t active_row(void) {
    return hotloop_resolve();
}
#else
#include "active_row.h"

/* The probe's bits. */
INTERNAL uint32_t hotloop_features(void);

INTERNAL void hotloop_activate(size_t row);

/* Makes the best row the active one unless there already is one, and returns the active row. */
INTERNAL size_t hotloop_resolve(void);
#endif

/* For a table without an entry at NO_ROW. */
INLINE size_t resolved_row(void) {
    const size_t row = active_row();
    return LIKELY(row != NO_ROW) ? row : hotloop_resolve();
}

/* A table's entries: that kernel of each row, from one of its groups, and a comma. */
#define CRC32C_KERNELS(kernel) EACH_BACKEND(OF_CRC32C, kernel)
#define CRC32_KERNELS(kernel) EACH_BACKEND(OF_CRC32, kernel)
#define MODEL_KERNELS(kernel) EACH_BACKEND(OF_MODELS, kernel)
#define SCAN_KERNELS(kernel) EACH_BACKEND(OF_SCANS, kernel)

#define OF_CRC32C(kernel, name, built, id, ...) IF_BUILT(built, id, kernel)
#define OF_CRC32(kernel, name, built, crc32c, id, ...) IF_BUILT(built, id, kernel)
#define OF_MODELS(kernel, name, built, crc32c, crc32, id, ...) IF_BUILT(built, id, kernel)
#define OF_SCANS(kernel, name, built, crc32c, crc32, models, id, ...) IF_BUILT(built, id, kernel)
#define IF_BUILT(built, id, kernel) (built) ? hotloop_##id##_##kernel : NULL,

#endif
