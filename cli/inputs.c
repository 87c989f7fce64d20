#include "inputs.h"

#include "io/walk.h"
#include "lists/lines.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

static struct {
    const struct options *options;
    input_visit *visit;
    size_t prefix; /* how much -C has put before the operand's name */
} inputs;

/* As in tar, a pattern may match any run of whole components. */
static bool matches_components(const char *pattern, char *name) {
    for (char *first = name; first != NULL; first = strchr(first, '/')) {
        first += strspn(first, "/");
        for (char *end = first; *end != '\0';) {
            end += 1 + strcspn(end + 1, "/");
            const char after = *end;
            *end = '\0';
            const bool is_match =
                os_matches(pattern, first) || (first == name + 1 && os_matches(pattern, name));
            *end = after;
            if (is_match) {
                return true;
            }
        }
    }
    return false;
}

/* The length of a first component that is "." or "..", or 0. */
static size_t leading_dots(const char *path) {
    const size_t dots = strspn(path, ".");
    return dots <= 2 && dots == strcspn(path, "/") ? dots : 0;
}

/* The "." of "./f" isn't a hidden folder, so only a pattern that starts with "./" sees it. */
static bool is_excluded(const char *path) {
    const struct names *patterns = &inputs.options->exclusions;
    bool is_match = false;
    for (size_t index = 0; index < patterns->count && !is_match; index++) {
        const char *given = patterns->at[index], *name = path + inputs.prefix;
        const size_t length = strlen(given);
        while (leading_dots(given) == 0 && leading_dots(name) > 0) {
            name += leading_dots(name);
            name += strspn(name, "/");
        }
        char *pattern = copy_text(given, length - (length > 1 && given[length - 1] == '/'));
        char *copy = copy_string(name);
        is_match = matches_components(pattern, copy);
        free(pattern);
        free(copy);
    }
    return is_match;
}

static void visit_path(const char *path, int error) {
    inputs.visit(path + inputs.prefix, path, error);
}

static void take_path(const char *path) {
    if (is_excluded(path)) {
        return;
    }
    if (inputs.options->is_recursive) {
        walk(path, is_excluded, visit_path);
    } else {
        visit_path(path, 0);
    }
}

static void take_name(const char *name, bool has_wildcards) {
    const char *folder = inputs.options->folder;
    char *path = join_path(folder != NULL && *name != '\0' ? folder : "", name);
    inputs.prefix = strlen(path) - strlen(name);
    if (has_wildcards) {
        os_expand(path, take_path);
    } else {
        take_path(path);
    }
    free(path);
}

static bool take_names_from(const char *path, void (*finish_visits)(void)) {
    struct lines *lines = lines_open(path, inputs.options->uses_nul, finish_visits);
    if (lines == NULL) {
        const int error = errno;
        finish_visits();
        complain("%s: %s", path, strerror(error));
        return false;
    }
    enum line_status status;
    while ((status = lines_next(lines)) == LINE_OK) {
        if (lines->text[0] != '\0') {
            take_name(strcmp(lines->text, "-") == 0 ? "./-" : lines->text, false);
        }
    }
    if (status != LINE_END) {
        finish_visits();
        complain("%s: line %" PRIu64 ": %s", path, lines->number, lines_fault(lines, status));
    }
    lines_close(lines);
    return status == LINE_END;
}

bool each_input(const struct options *options, input_visit *visit, void (*finish_visits)(void)) {
    inputs.options = options;
    inputs.visit = visit;
    if (!has_inputs(options)) {
        visit("-", NULL, 0);
    }
    for (char **operand = options->operands; *operand != NULL; operand++) {
        if (strcmp(*operand, "-") == 0) {
            visit("-", NULL, 0);
        } else {
            take_name(*operand, true);
        }
    }
    bool has_read_all = true;
    for (size_t index = 0; index < options->name_files.count; index++) {
        has_read_all &= take_names_from(options->name_files.at[index], finish_visits);
    }
    inputs.options = NULL;
    return has_read_all;
}
