/* Compiled when the project is configured, and never run: backends.cmake reads these strings out of
 * the object file, so the source alone decides what is built. */
#include "architecture.h"

#define DESCRIBE(x, name, built, ...) {"\nhotloop-backend", (built) ? '+' : '-', name "\n"},

const char hotloop_architecture[] = "\nhotloop-architecture " ARCHITECTURE "\n";

const struct {
    char mark[sizeof "\nhotloop-backend" - 1], built, name[32];
} hotloop_described[] = {EACH_BACKEND(DESCRIBE, )};
