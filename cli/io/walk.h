/* The regular files under a folder, in byte order of their names, without following links. */
#ifndef CLI_WALK_H
#define CLI_WALK_H

/* `error` is an errno value if path couldn't be looked at. */
typedef void walk_visit(const char *path, int error, void *context);

/* A path that is no folder is visited itself. */
void walk(const char *path, walk_visit *visit, void *context);

#endif
