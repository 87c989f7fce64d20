/* The files that a command is given: its operands and those of --files-from, found through -C and
 * -r, less what --exclude leaves out. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "read/census.h"
#include "read/lines.h"

struct selection {
    char **operands; /* ends with NULL */
    struct names name_files, exclusions;
    const char *folder; /* of -C, or NULL */
    const char *root;   /* for name_under, if absolute names are to be kept in that folder */
    bool is_recursive, follows_links, uses_nul;
    bool shows_folders; /* a folder that is to be walked is visited first, with the error EISDIR */
};

struct input {
    const char *name; /* to show */
    const char *path; /* to open; NULL for standard input */
    int error;        /* if it couldn't be looked at */
    bool is_walked;   /* it was found in a folder */
};

typedef void input_visit(void *context, const struct input *input);

static inline bool has_inputs(const struct selection *selection) {
    return *selection->operands != NULL || selection->name_files.count > 0;
}

/* With none given, it is standard input. It returns false if a file of names couldn't be read. */
bool each_input(const struct selection *selection, input_visit *visit, struct receiver receiver);

bool is_excluded(const struct names *patterns, const char *whole_name);

#endif
