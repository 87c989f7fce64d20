/* From a probe's bits to a row of the list of backends. It is pure, so tests can feed it CPUs that
 * nobody has. */
#ifndef HOTLOOP_CHOOSE_H
#define HOTLOOP_CHOOSE_H

#include "architecture.h"

/* backend.h describes the fields. */
struct backend_row {
    const char *name;
    bool built;
    uint32_t needs, suits;
};

#define PLUS_ONE(...) +1 // NOLINT(bugprone-macro-parentheses)
enum { ROW_COUNT = EACH_BACKEND(PLUS_ONE, ), NO_ROW = ROW_COUNT };

INTERNAL const struct backend_row hotloop_rows[ROW_COUNT];

/* Each name is offered once, by its first row that the CPU can run and that suits it. These return
 * the row on offer at a rank, where 0 is the best, or under a name; or else NO_ROW. */
INTERNAL size_t hotloop_choose_by_rank(uint32_t features, size_t rank);
INTERNAL size_t hotloop_choose_by_name(uint32_t features, const char *name);

#endif
