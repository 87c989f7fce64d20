#include "output/report.h"
#include "read/walk.h"

static void take_name(struct walker *walker, const char *given, bool has_wildcards) {
    char *name = name_under(&walker->census, walker->selection->root, given);
    const char *folder = walker->selection->folder;
    char *path = join_path(folder != NULL && *name != '\0' ? folder : "", name);
    struct names paths = {0};
    walker->prefix = strlen(path) - strlen(name);
    if (has_wildcards) {
        os_expand(path, &paths);
    } else {
        names_add(&paths, path);
    }
    for (size_t index = 0; index < paths.count; index++) {
        walk(walker, paths.at[index]);
    }
    names_free(&paths);
    free(path);
    free(name);
}

static bool take_names_from(struct walker *walker, const char *path) {
    struct source *source = source_open(path, walker->receiver);
    if (source == NULL) {
        const int error = errno;
        catch_up(walker->receiver);
        complain("%s: %s", path, strerror(error));
        return false;
    }
    struct lines *lines = lines_start(source, walker->selection->uses_nul);
    enum line_status status;
    while ((status = lines_next(lines)) == LINE_OK) {
        if (lines->text.length > 0) {
            take_name(walker, strcmp(lines->text.bytes, "-") == 0 ? "./-" : lines->text.bytes,
                      false);
        }
    }
    if (status != LINE_END) {
        catch_up(walker->receiver);
        complain("%s: line %" PRIu64 ": %s", path, lines->number, lines->fault);
    }
    lines_free(lines);
    source_close(source);
    return status == LINE_END;
}

bool each_input(const struct selection *selection, input_visit *visit, struct receiver receiver) {
    struct walker walker = {.selection = selection, .visit = visit, .receiver = receiver};
    const struct input standard_input = {.name = "-"};
    if (!has_inputs(selection)) {
        visit(receiver.context, &standard_input);
    }
    for (char **operand = selection->operands; *operand != NULL; operand++) {
        if (strcmp(*operand, "-") == 0) {
            visit(receiver.context, &standard_input);
        } else {
            take_name(&walker, *operand, true);
        }
    }
    bool has_read_all = true;
    for (size_t index = 0; index < selection->name_files.count; index++) {
        has_read_all &= take_names_from(&walker, selection->name_files.at[index]);
    }
    if (walker.skipped_links > 0) {
        catch_up(receiver);
        complain("%" PRIu64 " symbolic link%s skipped; %s", walker.skipped_links,
                 walker.skipped_links > 1 ? "s were" : " was",
                 selection->follows_links ? "following would loop" : "-L follows links");
    }
    names_free(&walker.ancestors);
    census_free(&walker.census);
    return has_read_all;
}
