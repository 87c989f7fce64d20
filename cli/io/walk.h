/* The regular files under a folder, in byte order of their names, without following links. */
#ifndef CLI_WALK_H
#define CLI_WALK_H

#include <stdbool.h>

/* `error` is an errno value if path couldn't be looked at. */
typedef void walk_visit(const char *path, int error);

/* A path that is no folder is visited itself. A folder that is left out isn't entered. */
void walk(const char *path, bool (*is_left_out)(const char *path), walk_visit *visit);

#endif
