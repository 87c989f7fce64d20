#include "update.h"

#include "inputs.h"
#include "io/append.h"
#include "io/pool.h"
#include "io/progress.h"
#include "lists/census.h"
#include "lists/imitate.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

/* New lines are saved this often, or more rarely if saving would take over a tenth of the time. */
static const double SAVE_SECONDS = 10;

static struct {
    struct list list;
    struct os_status known;
    enum encoding encoding;
    const char *newline; /* "" for NUL */

    struct style style; /* with no algorithm until the first new file */
    struct file blank;
    struct pool *pool;

    struct string line, unsaved;
    bool needs_newline, has_failed, has_doubts;
    uint64_t added;
    double next_save;
} update;

static void note_entry(const struct target *target) {
    if (target->doubt != NULL && !update.has_doubts) {
        complain("%s: %s", target->name, target->doubt);
        update.has_doubts = true;
    }
    if (target->exists && target->path != NULL) {
        census_add(target->path);
    }
    imitate_entry(target);
}

static void do_nothing(void) {}

/* A list that doesn't exist is an empty one. */
static bool read_list(const struct options *options) {
    struct list *list = &update.list;
    *list = (struct list){.options = options, .visit = note_entry, .finish_visits = do_nothing};
    update.newline = options->uses_nul ? "" : "\n";
    if (!list_open(list, options->update)) {
        const bool is_new = errno == ENOENT;
        if (!is_new) {
            complain("%s: %s", list->name, strerror(errno));
        }
        return is_new;
    }
    const struct lines *lines = list->lines;
    if (lines->status.kind != OS_FILE) {
        complain("%s: not a regular file", list->name);
        return false;
    }
    list_read(list);
    update.known = lines->status;
    update.encoding = lines->encoding;
    update.needs_newline = lines->is_unfinished;
    if (lines->ends_with_nul || lines->newline != NULL || list->entries > 0) {
        update.newline = lines->ends_with_nul ? "" : lines->newline != NULL ? lines->newline : "\n";
    }
    lines_close(list->lines);
    list->lines = NULL;
    return list->bad_lines == 0 && !list->is_unreadable && !update.has_doubts;
}

/* _Exit, because other threads may still be reading. */
static void save(void) {
    const double start = seconds_now();
    const int error =
        append_safely(update.list.name, &update.known, update.unsaved.bytes, update.unsaved.length);
    if (error != 0) {
        complain("%s: %s; the list is whole, but lacks the new files", update.list.name,
                 error == ERROR_CHANGED ? "something else has changed it" : strerror(error));
        _Exit(EXIT_FAILED);
    }
    update.unsaved.length = 0;
    update.next_save = seconds_now() + SAVE_SECONDS + 10 * (seconds_now() - start);
}

static void add_line(struct text line) {
    add_encoded(&update.unsaved, line, update.encoding);
    add_encoded(&update.unsaved, text_of(update.newline), update.encoding);
    string_add(&update.unsaved, "", *update.newline == '\0');
}

static const char *obstacle(const struct file *file, const char *name) {
    if (file->error != 0) {
        return file_error_message(file->error);
    }
    if (update.encoding != BYTES && !is_utf8(name)) {
        return "a list in UTF-16 can't hold a name that isn't Unicode";
    }
    return update.style.layout == TABLE && strpbrk(name, "\n\r") != NULL
               ? "a table can't hold a name with a line end"
               : NULL;
}

static void add_result(const struct file *file, void *name) {
    const char *cause = obstacle(file, name);
    if (cause != NULL) {
        complain("%s: %s", (char *)name, cause);
        update.has_failed = true;
    } else {
        if (update.needs_newline) {
            add_line(text_of(""));
            update.needs_newline = false;
        }
        for (size_t index = 0; index < file->count; index++) {
            update.line.length = 0;
            write_entry(&update.line, &update.style, file, index, name);
            add_line(text_of(update.line.bytes));
        }
        update.added++;
        if (seconds_now() >= update.next_save) {
            save();
        }
    }
    free(name);
}

/* The way from a folder to a file, or NULL if there is none. */
static char *relative_name(const char *folder, const char *path) {
    char *real_folder = os_real_path(folder), *real = os_real_name(path);
    struct string way = {0};
    if (real_folder != NULL && real != NULL) {
        char *from = join_path(real_folder, "");
        size_t shared = 0;
        for (size_t at = 0; from[at] != '\0' && from[at] == real[at]; at++) {
            shared = from[at] == '/' ? at + 1 : shared;
        }
        for (const char *slash = from + shared; (slash = strchr(slash, '/')) != NULL; slash++) {
            string_append(&way, "../");
        }
        string_append(&way, real + shared);
        free(from);
    }
    free(real_folder);
    free(real);
    return way.bytes;
}

static void submit(const char *name, const char *path, int error) {
    if (path == NULL) {
        usage_error("--update takes files, not standard input");
    }
    if (error == 0 && !census_add(path)) {
        return;
    }
    if (update.blank.count == 0) {
        update.style = imitated_style(&update.list);
        update.blank = style_request(&update.style);
        update.next_save = seconds_now() + SAVE_SECONDS;
    }
    const struct folders *folders = &update.list.folders;
    const bool is_elsewhere =
        folders->chosen == NULL && *folder_for(update.style.layout, folders) != '\0';
    char *relative = is_elsewhere ? relative_name(folders->of_list, path) : NULL;
    pool_submit_named(update.pool, &update.blank, relative != NULL ? relative : name, path, error);
    free(relative);
}

static void finish_files(void) {
    pool_drain(update.pool);
}

int run_update(const struct options *options) {
    if (!has_inputs(options) || strcmp(options->update, "-") == 0) {
        usage_error(
            "--update takes a list's name, and then the files or with -r the folders to add");
    }
    if (!read_list(options)) {
        complain("%s was left as it is", update.list.name);
        list_close(&update.list);
        return EXIT_FAILED;
    }
    census_add_list(options->update);
    update.pool = pool_create(options->threads, add_result);
    progress_start();
    const bool has_all_names = each_input(options, submit, finish_files);
    pool_destroy(update.pool);
    progress_stop();
    if (update.unsaved.length > 0) {
        save();
    }
    complain("%" PRIu64 " added to %s", update.added, update.list.name);
    list_close(&update.list);
    return update.has_failed || !has_all_names ? EXIT_FAILED : EXIT_OK;
}
