/* The row of the backend in use, and the tables of kernels that it indexes.
 *
 * Each entry point has a table of its own, so a linker can drop the kernels that a program never
 * calls. The tables are constant, so relaxed loads of the row are enough. */
#ifndef HOTLOOP_RESOLVER_H
#define HOTLOOP_RESOLVER_H

#include "choose.h"

#include <stdatomic.h>

/* NO_ROW until the first call. With 32 bits an entry point fits in 16 bytes on x86, and so never
 * straddles a cache line. */
INTERNAL _Atomic uint32_t hotloop_active_row;

/* Makes the best row the active one unless there already is one, and returns the active row. */
INTERNAL size_t hotloop_resolve(void);

/* For a table with one more entry, at NO_ROW: a function that resolves and then calls again. */
INLINE size_t active_row(void) {
    return atomic_load_explicit(&hotloop_active_row, memory_order_relaxed);
}

/* For any other table. */
INLINE size_t resolved_row(void) {
    const size_t row = active_row();
    return LIKELY(row != NO_ROW) ? row : hotloop_resolve();
}

/* A table's entries: that kernel of each row, and a comma. */
#define CRC_KERNELS(kernel) EACH_BACKEND(CRC_KERNEL, kernel)
#define SCAN_KERNELS(kernel) EACH_BACKEND(SCAN_KERNEL, kernel)
#define CRC_KERNEL(kernel, name, built, crcs, ...) (built) ? hotloop_##crcs##_##kernel : NULL,
#define SCAN_KERNEL(kernel, name, built, crcs, scans, ...)                                         \
    (built) ? hotloop_##scans##_##kernel : NULL,

#endif
