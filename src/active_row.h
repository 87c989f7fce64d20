/* The row in use. resolver.c sets it, and the tables of kernels that it indexes are constant, so
 * relaxed loads are enough. */
#ifndef HOTLOOP_ACTIVE_ROW_H
#define HOTLOOP_ACTIVE_ROW_H

#include "compiler.h"

#include <stdatomic.h>

/* NO_ROW until the first call. With 32 bits an entry point fits in 16 bytes on x86, and so never
 * straddles a cache line. */
INTERNAL _Atomic uint32_t hotloop_active_row;

/* For a kernel; or for a table with one more entry, at NO_ROW, which resolves and calls again. */
#define active_row() ((size_t)atomic_load_explicit(&hotloop_active_row, memory_order_relaxed))

#endif
