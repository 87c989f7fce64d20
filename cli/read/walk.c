#include "read/walk.h"

static void visit(const struct walker *walker, const char *path, int error) {
    walker->visit(walker->receiver.context,
                  &(struct input){path + walker->prefix, path, error, walker->ancestors.count > 0});
}

/* The list that is being written can't hold its own checksum. WebDAV and some FUSE mounts number
 * every file 0, and then only its path can tell. */
static bool is_output(const struct walker *walker, const char *path,
                      const struct os_status *status) {
    bool is_same = walker->output.kind == OS_FILE && status->file == walker->output.file &&
                   status->device == walker->output.device;
    if (is_same && status->file == 0) {
        char *output = os_real_path("/dev/stdout"), *real = os_real_path(path);
        is_same = output != NULL && real != NULL && strcmp(output, real) == 0;
        free(output);
        free(real);
    }
    return is_same;
}

/* To bound memory, a huge folder is read in passes. Each takes the first names after `after`. */
struct pass {
    struct names names;
    char *after, *before; /* NULL for no bound */
    size_t seen, most;
};

enum { NAMES_HELD = 1 << 17, PASSES_MAX = 16 };

static void offer(const char *name, void *context) {
    struct pass *pass = context;
    pass->seen++;
    if ((pass->after == NULL || strcmp(name, pass->after) > 0) &&
        (pass->before == NULL || strcmp(name, pass->before) < 0)) {
        names_add(&pass->names, name);
    }
    if (pass->names.count == pass->most + pass->most / 2) {
        names_sort(&pass->names);
        free(pass->before);
        pass->before = copy_string(pass->names.at[pass->most]);
        names_truncate(&pass->names, pass->most);
    }
}

static void walk_folder(struct walker *walker, const char *folder);

static void walk_name(struct walker *walker, const char *path) {
    struct os_status status;
    if (is_excluded(&walker->selection->exclusions, path + walker->prefix)) {
        return;
    }
    if (!os_status_of_path(path, walker->selection->follows_links ? OS_FOLLOW_LINKS : OS_KEEP_LINKS,
                           &status)) {
        status.kind = errno == ELOOP ? OS_LINK : OS_OTHER;
        if (errno != ELOOP) {
            visit(walker, path, errno);
        }
    }
    if (status.kind == OS_LINK) {
        walker->skipped_links++;
    } else if (status.kind == OS_FOLDER) {
        walk_folder(walker, path);
    } else if (status.kind == OS_FILE && !is_output(walker, path, &status)) {
        visit(walker, path, 0);
    }
}

static void walk_passes(struct walker *walker, const char *folder) {
    struct pass pass = {.most = NAMES_HELD};
    for (bool has_more = true; has_more;) {
        if (!os_list_folder(folder, offer, &pass)) {
            visit(walker, folder, errno);
        }
        names_sort(&pass.names);
        for (size_t index = 0; index < pass.names.count; index++) {
            char *path = join_path(folder, pass.names.at[index]);
            walk_name(walker, path);
            free(path);
        }
        has_more = pass.before != NULL;
        char *last = has_more ? copy_string(pass.names.at[pass.names.count - 1]) : NULL;
        const size_t share = pass.seen / PASSES_MAX;
        free(pass.after);
        free(pass.before);
        names_free(&pass.names);
        pass = (struct pass){.after = last, .most = share > NAMES_HELD ? share : NAMES_HELD};
    }
}

/* A link to a folder that is being walked would never end. */
static void walk_folder(struct walker *walker, const char *folder) {
    struct names *ancestors = &walker->ancestors;
    char *real = walker->selection->follows_links ? os_real_path(folder) : NULL;
    bool is_loop = false;
    for (size_t index = 0; real != NULL && index < ancestors->count; index++) {
        is_loop |= strcmp(real, ancestors->at[index]) == 0;
    }
    names_add(ancestors, real != NULL ? real : "");
    free(real);
    walker->skipped_links += is_loop;
    if (!is_loop) {
        walk_passes(walker, folder);
    }
    names_truncate(ancestors, ancestors->count - 1);
}

void walk(struct walker *walker, const char *path) {
    struct os_status status;
    if (is_excluded(&walker->selection->exclusions, path + walker->prefix)) {
        return;
    }
    if (walker->selection->is_recursive && os_status_of_path(path, OS_FOLLOW_LINKS, &status) &&
        status.kind == OS_FOLDER) {
        walker->output.kind = OS_OTHER;
        (void)os_status_of_open(OS_STDOUT, &walker->output);
        if (walker->selection->shows_folders) {
            visit(walker, path, EISDIR);
        }
        walk_folder(walker, path);
    } else {
        visit(walker, path, 0);
    }
}
