/* For LD_PRELOAD. The server reads sets of zone abbreviations only from its installation, which a
 * test must not change. With this, it finds those whose names start with Own in its data folder. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

FILE *fopen(const char *path, const char *mode) { // NOLINT(readability-inconsistent-*)
    FILE *(*next)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    return next(strstr(path, "/timezonesets/Own") != NULL ? strrchr(path, '/') + 1 : path, mode);
}
