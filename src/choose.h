/* From a probe's bits to a row of the list of backends. It is pure, so tests can feed it CPUs that
 * nobody has. */
#ifndef HOTLOOP_CHOOSE_H
#define HOTLOOP_CHOOSE_H

#include "architecture.h"

/* backend.h describes the fields. */
struct backend_row {
    const char *name, *full_name; /* the second is "name/tuning" */
    bool built;
    uint8_t needs;
};

#define PLUS_ONE(...) +1 // NOLINT(bugprone-macro-parentheses)
enum { ROW_COUNT = EACH_BACKEND(PLUS_ONE, ), NO_ROW = ROW_COUNT };

INTERNAL const struct backend_row hotloop_rows[ROW_COUNT];

/* Each backend is offered once, by the tuning that suits the CPU best. These return a row that the
 * CPU can run, or else NO_ROW. */

/* The offer at a rank, where 0 is the best. */
INTERNAL size_t hotloop_choose_by_rank(uint32_t features, size_t rank);

/* The offer of "backend", or the row "backend/tuning". */
INTERNAL size_t hotloop_choose_by_name(uint32_t features, const char *name);

/* Every row: backend by backend in their rank, and first each one's offer. */
INTERNAL size_t hotloop_choose_tuning_at(uint32_t features, size_t index);

#endif
