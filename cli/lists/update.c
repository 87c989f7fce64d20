#include "lists/update.h"

#include "lists/imitate.h"
#include "lists/rewrite.h"
#include "output/progress.h"
#include "output/report.h"
#include "read/pool.h"

/* New lines are saved this often, or more rarely if saving would take over a tenth of the time. */
static const double SAVE_SECONDS = 10;

struct update {
    const struct settings *settings;
    const char *path;
    struct os_status known;
    enum encoding encoding;
    const char *newline; /* "" for NUL */
    struct census listed;
    struct habits habits;

    struct style style; /* with no algorithm until the first new file */
    struct pool *pool;
    bool is_stopped; /* by bad usage */

    /* The pool's callback has these, once it runs. */
    struct string line, unsaved;
    bool needs_newline, has_failed;
    _Atomic bool cannot_save;
    uint64_t added;
    double next_save;
};

static void note_entry(void *context, const struct target *target) {
    struct update *update = context;
    if (target->doubt != NULL && !update->has_failed) {
        complain("%s: %s", target->name, target->doubt);
        update->has_failed = true;
    }
    if (target->exists && target->path != NULL) {
        census_add(&update->listed, target->path);
    }
    habits_note_entry(&update->habits, target);
}

/* A list that doesn't exist is an empty one. */
static bool read_list(struct update *update) {
    update->newline = update->settings->files.uses_nul ? "" : "\n";
    update->habits.style.format = format_by_extension(update->path);
    struct list *list =
        list_open(update->settings, update->path, (struct receiver){.context = update});
    if (list == NULL && errno == ENOENT) {
        return true;
    }
    if (list == NULL || list->source->status.kind != OS_FILE) {
        complain("%s: %s", update->path, list == NULL ? strerror(errno) : "not a regular file");
        return false;
    }
    list_read(list, note_entry);
    habits_note_end(&update->habits, list);
    const struct lines *lines = list->lines;
    update->known = list->source->status;
    update->encoding = lines->encoding;
    update->needs_newline = lines->is_unfinished;
    if (lines->ends_with_nul || lines->newline != NULL || list->entries > 0) {
        update->newline = lines->ends_with_nul     ? ""
                          : lines->newline != NULL ? lines->newline
                                                   : "\n";
    }
    update->has_failed |= list->bad_lines > 0 || list->is_unreadable;
    list_close(list);
    return !update->has_failed;
}

static void save(struct update *update) {
    const double start = os_seconds();
    const int error =
        append_safely(update->path, &update->known, update->unsaved.bytes, update->unsaved.length);
    if (error != 0) {
        complain("%s: %s; the list is whole, but lacks the new files", update->path,
                 error == ERROR_CHANGED ? "something else has changed it" : strerror(error));
    }
    update->cannot_save = error != 0;
    update->unsaved.length = 0;
    update->next_save = os_seconds() + SAVE_SECONDS + 10 * (os_seconds() - start);
}

static bool add_line(struct update *update, struct string *line) {
    string_add(line, update->newline, strlen(update->newline) + (*update->newline == '\0'));
    if (update->encoding == BYTES) {
        string_add(&update->unsaved, line->bytes, line->length);
        return true;
    }
    return os_convert(&update->unsaved, update->encoding,
                      (struct text){line->bytes, line->bytes + line->length}, BYTES);
}

static void add_result(void *context, const struct file *file, void *name) {
    struct update *update = context;
    const size_t before = update->unsaved.length;
    const char *obstacle = file->error != 0 ? file_error_message(file->error) : NULL;
    if (update->needs_newline) {
        update->line.length = 0;
        add_line(update, &update->line);
    }
    for (size_t index = 0; obstacle == NULL && index < file->sums.count; index++) {
        obstacle = write_entry(&update->line, &update->style, &file->sums.at[index],
                               file->sums.size, name);
        if (!add_line(update, &update->line)) {
            obstacle = "a list in UTF-16 can't hold a name that isn't Unicode";
        }
    }
    if (obstacle != NULL) {
        complain("%s: %s", (char *)name, obstacle);
        update->unsaved.length = before;
        update->has_failed = true;
    } else {
        update->needs_newline = false;
        update->added++;
    }
    if (update->unsaved.length > 0 && !update->cannot_save && os_seconds() >= update->next_save) {
        save(update);
    }
    free(name);
}

/* The way from the list's folder to a file. */
static char *name_beside_list(struct update *update, const char *path) {
    char *from = real_name(&update->listed, update->path), *to = real_name(&update->listed, path);
    struct string way = {0};
    size_t shared = 0;
    for (size_t at = 0; from[at] != '\0' && from[at] == to[at]; at++) {
        shared = from[at] == '/' ? at + 1 : shared;
    }
    for (const char *slash = from + shared; (slash = strchr(slash, '/')) != NULL; slash++) {
        string_append(&way, "../");
    }
    string_append(&way, to + shared);
    free(from);
    free(to);
    return way.bytes;
}

static bool choose_style(struct update *update, const struct input *input) {
    char cause[CAUSE_MAX] = "--update takes files, not standard input";
    if (!update->is_stopped &&
        (input->path == NULL ||
         (update->style.algorithms.count == 0 &&
          !imitate(&update->style, &update->habits, update->settings, update->path, cause)))) {
        update->is_stopped = true;
        complain_of_usage("%s", cause);
    }
    return !update->is_stopped && !update->cannot_save;
}

static void submit(void *context, const struct input *input) {
    struct update *update = context;
    if ((input->path != NULL && input->error == 0 && !census_add(&update->listed, input->path)) ||
        !choose_style(update, input)) {
        return;
    }
    const bool is_elsewhere = update->settings->files.folder == NULL &&
                              update->style.format->is_beside_list &&
                              base_name(update->path) != update->path;
    char *name = is_elsewhere ? name_beside_list(update, input->path) : copy_string(input->name);
    const struct sums wanted = style_request(&update->style);
    pool_submit_named(update->pool, &wanted, name, input->path, input->error);
    free(name);
}

static void finish_files(void *update) {
    pool_drain(((struct update *)update)->pool);
}

static int add_files(struct update *update) {
    census_add_list(&update->listed, update->path);
    update->next_save = os_seconds() + SAVE_SECONDS;
    update->pool = pool_create(update->settings->threads, add_result, update);
    progress_start();
    const bool has_all_names =
        each_input(&update->settings->files, submit, (struct receiver){update, finish_files});
    pool_destroy(update->pool);
    progress_stop();
    if (update->is_stopped) {
        return EXIT_USAGE;
    }
    if (update->unsaved.length > 0 && !update->cannot_save) {
        save(update);
    }
    if (!update->cannot_save) {
        complain("%" PRIu64 " added to %s", update->added, update->path);
    }
    return update->has_failed || update->cannot_save || !has_all_names ? EXIT_FAILED : EXIT_OK;
}

int update_list(const struct settings *settings, const char *path) {
    struct update update = {.settings = settings, .path = path};
    int status = EXIT_FAILED;
    if (read_list(&update)) {
        status = add_files(&update);
    } else {
        complain("%s was left as it is", path);
    }
    census_free(&update.listed);
    habits_free(&update.habits);
    free(update.line.bytes);
    free(update.unsaved.bytes);
    return status;
}
