#include "io/walk.h"

#include "io/names.h"
#include "io/os.h"

#include <errno.h>
#include <stdlib.h>

struct walker {
    walk_visit *visit;
    void *context;
    struct os_status output;
};

/* The list that is being written can't hold its own checksum. */
static bool is_output(const struct walker *walker, const struct os_status *status) {
    return walker->output.kind == OS_FILE && status->file == walker->output.file &&
           status->device == walker->output.device;
}

static void walk_folder(const struct walker *walker, const char *folder) {
    struct names names = {0};
    if (!os_list_folder(folder, names_add, &names)) {
        walker->visit(folder, errno, walker->context);
    }
    names_sort(&names);
    for (size_t index = 0; index < names.count; index++) {
        char *path = join_path(folder, names.at[index]);
        struct os_status status;
        if (!os_status_of_path(path, OS_KEEP_LINKS, &status)) {
            walker->visit(path, errno, walker->context);
        } else if (status.kind == OS_FOLDER) {
            walk_folder(walker, path);
        } else if (status.kind == OS_FILE && !is_output(walker, &status)) {
            walker->visit(path, 0, walker->context);
        }
        free(path);
    }
    names_free(&names);
}

void walk(const char *path, walk_visit *visit, void *context) {
    struct walker walker = {visit, context, {.kind = OS_OTHER}};
    struct os_status status;
    if (os_status_of_path(path, OS_FOLLOW_LINKS, &status) && status.kind == OS_FOLDER) {
        (void)os_status_of_open(OS_STDOUT, &walker.output);
        walk_folder(&walker, path);
    } else {
        visit(path, 0, context);
    }
}
