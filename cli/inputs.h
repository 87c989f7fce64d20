/* The files that a command is given: its operands and those of --files-from, found through -C and
 * -r, less what --exclude leaves out. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "options.h"

/* `name` is to show and `path` to open, or NULL for standard input. `error` is an errno value if it
 * couldn't be looked at. */
typedef void input_visit(const char *name, const char *path, int error);

static inline bool has_inputs(const struct options *options) {
    return *options->operands != NULL || options->name_files.count > 0;
}

/* With none given, it is standard input. `finish_visits` comes before a message or a wait. It
 * returns false if a file of names couldn't be read. */
bool each_input(const struct options *options, input_visit *visit, void (*finish_visits)(void));

#endif
