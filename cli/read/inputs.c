#include "read/read.h"

struct walker {
    const struct selection *selection;
    struct pool *pool;
    input_visit *visit;
    void *context;
    size_t prefix; /* how much -C has put before the operand's name */
    struct os_status output;
    struct census census;
    struct names ancestors; /* the real paths of the folders being walked, if links are followed */
    uint64_t skipped_links;
};

static void visit(const struct walker *walker, const char *path, int error) {
    walker->visit(walker->context,
                  &(struct input){path + walker->prefix, path, error, walker->ancestors.count > 0});
}

/* The list that is being written can't hold its own checksum. WebDAV and some FUSE mounts number
 * every file 0, and then only its path can tell. */
static bool is_output(const struct os_status *output, const char *path, struct os_status status) {
    return output->kind == OS_FILE && status.file == output->file &&
           status.device == output->device &&
           (status.file != 0 || is_same(os_real_path("/dev/stdout", OS_FOLLOW_LINKS),
                                        or_else(os_real_path(path, OS_FOLLOW_LINKS), "")));
}

static name_visit take_walked;

/* A link to a folder that is being walked would never end. */
static void walk_folder(struct walker *walker, const char *path) {
    struct names *ancestors = &walker->ancestors;
    const char *real =
        walker->selection->follows_links ? os_real_path(path, OS_FOLLOW_LINKS) : NULL;
    bool is_loop = false;
    for (size_t index = 0; index < ancestors->count; index++) {
        is_loop |= is_same(real, ancestors->at[index]);
    }
    walker->skipped_links += is_loop;
    names_add(ancestors, or_else(real, ""));
    const int error = is_loop ? 0 : each_name_sorted(path, take_walked, walker);
    if (error != 0) {
        visit(walker, path, error);
    }
    names_keep(ancestors, ancestors->count - 1);
}

/* In a folder, only regular files count. */
static void take_walked(const char *path, void *context) {
    struct walker *walker = context;
    const enum os_links links = walker->selection->follows_links ? OS_FOLLOW_LINKS : OS_KEEP_LINKS;
    struct os_status status;
    if (is_excluded(&walker->selection->exclusions, path + walker->prefix)) {
        return;
    }
    const int error = os_status_of_path(path, links, &status) ? 0 : errno;
    if (error != 0 ? error == ELOOP : status.kind == OS_LINK) {
        walker->skipped_links++;
    } else if (error != 0 ||
               (status.kind == OS_FILE && !is_output(&walker->output, path, status))) {
        visit(walker, path, error);
    } else if (status.kind == OS_FOLDER) {
        walk_folder(walker, path);
    }
}

static void take_given(const char *path, void *context) {
    struct walker *walker = context;
    struct os_status status;
    if (is_excluded(&walker->selection->exclusions, path + walker->prefix)) {
        return;
    }
    const bool is_walked = walker->selection->is_recursive &&
                           os_status_of_path(path, OS_FOLLOW_LINKS, &status) &&
                           status.kind == OS_FOLDER;
    if (!is_walked || walker->selection->shows_folders) {
        visit(walker, path, is_walked ? EISDIR : 0);
    }
    if (is_walked) {
        walk_folder(walker, path);
    }
}

static const char *path_for(struct walker *walker, const char *given) {
    const char *name = name_under(&walker->census, walker->selection->root, given);
    const char *path = join_path(*name != '\0' ? or_else(walker->selection->folder, "") : "", name);
    walker->prefix = strlen(path) - strlen(name);
    return path;
}

static bool take_names_from(struct walker *walker, const char *path) {
    SCRATCH_SCOPE;
    struct source *source = source_open(path, walker->pool);
    if (source == NULL) {
        complain_after(walker->pool, "%s: %s", path, strerror(errno));
        return false;
    }
    struct lines *lines = lines_start(source, walker->selection->uses_nul);
    enum line_status status = LINE_OK;
    while (status == LINE_OK) {
        SCRATCH_SCOPE;
        if ((status = lines_next(lines)) == LINE_OK && *lines->text != '\0') {
            take_given(path_for(walker, is_same(lines->text, "-") ? "./-" : lines->text), walker);
        } else if (status != LINE_OK && status != LINE_END) {
            complain_after(walker->pool, "%s: line %" PRIu64 ": %s", path, lines->number,
                           lines->text);
        }
    }
    source_close(source);
    return status == LINE_END;
}

bool has_inputs(const struct selection *selection) {
    return *selection->operands != NULL || selection->name_files.count > 0;
}

bool each_input(const struct selection *selection, struct pool *pool, input_visit *visit,
                void *context) {
    struct walker walker = {selection, pool, visit, context, .output.kind = OS_OTHER};
    (void)os_status_of_open(OS_STDOUT, &walker.output);
    char **operand = has_inputs(selection) ? selection->operands : (char *[]){"-", NULL};
    for (; *operand != NULL; operand++) {
        SCRATCH_SCOPE;
        if (is_same(*operand, "-")) {
            visit(context, &(struct input){.name = "-"});
        } else {
            os_expand(path_for(&walker, *operand), take_given, &walker);
        }
    }
    bool has_read_all = true;
    for (size_t index = 0; index < selection->name_files.count; index++) {
        has_read_all &= take_names_from(&walker, selection->name_files.at[index]);
    }
    if (walker.skipped_links > 0) {
        complain_after(pool, "%" PRIu64 " symbolic link%s skipped; %s", walker.skipped_links,
                       walker.skipped_links > 1 ? "s were" : " was",
                       selection->follows_links ? "following would loop" : "-L follows links");
    }
    census_free(&walker.census);
    return has_read_all;
}
