/* From feature bits to backends. It is pure, so tests can feed it CPUs that nobody has. */
#include "backend.h"

#include <string.h>

static bool can_run(const struct candidate *row, uint32_t features) {
    return (row->needs & ~features) == 0;
}

static bool is_shadowed(const struct candidate *row, uint32_t features) {
    for (const struct candidate *better = hotloop_candidates; better != row; better++) {
        if (can_run(better, features) && strcmp(better->backend->name, row->backend->name) == 0) {
            return true;
        }
    }
    return false;
}

const struct backend *hotloop_choose(uint32_t features, size_t rank) {
    for (const struct candidate *row = hotloop_candidates; row->backend != NULL; row++) {
        if (can_run(row, features) && !is_shadowed(row, features) && rank-- == 0) {
            return row->backend;
        }
    }
    return NULL;
}
