/* A utility hook that was set before ours runs after it, and so would see the clause that we add.
 * Some extensions run COPY themselves, or send it to other servers. */
#include "load.h"

#include <fmgr.h>

#include <dlfcn.h>

static const char *file_name(const char *path) {
    const char *separator = last_dir_separator(path);
    return separator != NULL ? separator + 1 : path;
}

/* It passes every statement on as it is. */
static bool is_pg_stat_statements(const char *path) {
    return strcmp(file_name(path), "pg_stat_statements" DLSUFFIX) == 0;
}

static bool sets_no_utility_hook(const char *path) {
    return strcmp(file_name(path), "hotloop_wal" DLSUFFIX) == 0 ||
           strcmp(file_name(path), "auto_explain" DLSUFFIX) == 0;
}

static const char *loaded_too_late(const char *path) {
    return psprintf("%s was loaded earlier and may handle COPY itself; put hotloop_copy first in "
                    "shared_preload_libraries",
                    file_name(path));
}

const char *check_hook(ProcessUtility_hook_type hook) {
    Dl_info owner;
    if (hook == NULL) {
        return NULL;
    }
    if (dladdr((void *)hook, &owner) == 0) {
        return loaded_too_late("an unknown library");
    }
    if (!is_pg_stat_statements(owner.dli_fname)) {
        return loaded_too_late(owner.dli_fname);
    }
    /* The hook that it calls in turn can't be seen, but can only be from a library before it. */
    const Size size = EstimateLibraryStateSpace();
    char *paths = palloc(size);
    SerializeLibraryState(size, paths);
    for (const char *path = paths; *path != '\0' && !is_pg_stat_statements(path);
         path += strlen(path) + 1) {
        if (!sets_no_utility_hook(path)) {
            return loaded_too_late(path);
        }
    }
    return NULL;
}
