/* The regular files under a folder, in byte order of their names. */
#ifndef CLI_WALK_H
#define CLI_WALK_H

#include "read/inputs.h"

struct walker {
    const struct selection *selection;
    input_visit *visit;
    struct receiver receiver;
    size_t prefix; /* how much -C has put before the operand's name */
    struct os_status output;
    struct census census;
    struct names ancestors; /* the real paths of the folders being walked, if links are followed */
    uint64_t skipped_links;
};

/* Visits the path itself, unless it is a folder and the selection is recursive. */
void walk(struct walker *walker, const char *path);

#endif
