/* What the user has asked of the work on lists. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "formats/style.h"
#include "read/inputs.h"

struct settings {
    struct selection files;
    struct style asked; /* what -f, -a, -z and --s3-parts gave; the rest is 0 */
    struct registry *registry;
    size_t threads;
    bool is_exact, ignores_missing, is_quiet, warns;
};

/* What a digest that names no model may be: those of -a, or else the usual ones. */
static inline struct algorithms unnamed_algorithms(const struct settings *settings) {
    struct algorithms set = settings->asked.algorithms;
    if (set.count == 0) {
        algorithms_add_named(&set, settings->registry,
                             settings->is_exact ? LABEL_CRC32C : USUAL_LABELS, NULL);
    }
    return set;
}

#endif
