#include "lists/update.h"

#include "output/report.h"

/* New lines are saved this often, or more rarely if saving would take over a tenth of the time. */
static const double SAVE_SECONDS = 10;

enum { NOTES_MAX = 5 };

static void note_entry(void *context, const struct target *target) {
    struct update *update = context;
    const bool is_named = is_to_refresh(update, target);
    if (target->doubt != NULL && !is_named && !update->has_doubts) {
        complain("%s: %s", target->name, target->doubt);
        update->has_doubts = true;
    }
    if ((target->exists || is_named) && target->path != NULL) {
        census_add(&update->listed, target->path);
    }
    habits_note_entry(&update->habits, target, is_named);
}

/* A list that doesn't exist is an empty one. */
static bool read_list(struct update *update) {
    update->newline = update->settings->files.uses_nul ? "" : "\n";
    update->habits.style.format = format_by_extension(update->path);
    struct os_status status;
    const bool exists = os_status_of_path(update->path, OS_FOLLOW_LINKS, &status),
               is_odd = exists && status.kind != OS_FILE;
    if (!exists && errno == ENOENT) {
        return true;
    }
    struct list *list =
        is_odd ? NULL
               : list_open(update->settings, update->path, (struct receiver){.context = update});
    if (list == NULL) {
        complain("%s: %s", update->path, is_odd ? "not a regular file" : strerror(errno));
        return false;
    }
    list_read(list, note_entry);
    habits_note_end(&update->habits, list);
    const struct lines *lines = list->lines;
    update->known = list->source->status;
    update->encoding = lines->encoding;
    update->trailer = lines->trailer;
    update->needs_newline = lines->is_unfinished;
    if (lines->ends_with_nul || lines->newline != NULL || list->entries > 0) {
        update->newline = lines->ends_with_nul     ? ""
                          : lines->newline != NULL ? lines->newline
                                                   : "\n";
    }
    const bool is_understood = list->bad_lines == 0 && !list->is_unreadable && !update->has_doubts;
    list_close(list);
    return is_understood;
}

static void forget_edits(struct update *update) {
    for (struct splice *edit; (edit = update->edits) != NULL; free(edit)) {
        update->edits = edit->next;
        free(edit->text.bytes);
    }
    update->last_edit = &update->edits;
}

static void save(struct update *update) {
    if (update->cannot_save || (update->unsaved.length == 0 && update->edits == NULL)) {
        return;
    }
    const double start = os_seconds();
    const uint64_t end = update->known.size - update->trailer;
    *update->last_edit = &(struct splice){NULL, end, end, update->unsaved};
    const int error = rewrite(update->path, &update->known, update->edits);
    *update->last_edit = NULL;
    forget_edits(update);
    if (error != 0) {
        complain("%s: %s; the list is whole, but lacks the new files", update->path,
                 error == ERROR_CHANGED ? "something else has changed it" : strerror(error));
    }
    update->cannot_save = error != 0;
    update->unsaved.length = 0;
    update->next_save = os_seconds() + SAVE_SECONDS + 10 * (os_seconds() - start);
}

bool add_encoded(const struct update *update, struct string *to, const struct string *text) {
    if (update->encoding == BYTES) {
        string_add(to, text->bytes, text->length);
        return true;
    }
    return os_convert(to, update->encoding, (struct text){text->bytes, text->bytes + text->length},
                      BYTES);
}

static bool add_line(struct update *update, struct string *line) {
    string_add(line, update->newline, strlen(update->newline) + (*update->newline == '\0'));
    return add_encoded(update, &update->unsaved, line);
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
    if (os_seconds() >= update->next_save) {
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

bool choose_style(struct update *update, const struct input *input) {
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
    const bool is_file = input->path != NULL && input->error == 0,
               is_old = is_file && census_has(&update->listed, input->path);
    if (is_old && !input->is_walked && update->names.count == 0 &&
        update->not_reread++ < NOTES_MAX) {
        finish_reading(update);
        complain("%s is listed already, and wasn't reread; --refresh rereads it", input->name);
    }
    if (is_old || (is_file && !census_add(&update->added_files, input->path)) ||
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

void finish_reading(void *update) {
    pool_drain(((struct update *)update)->pool);
}

static int add_files(struct update *update, bool refreshes) {
    const struct receiver receiver = {update, finish_reading};
    census_add_list(&update->added_files, update->path);
    update->next_save = os_seconds() + SAVE_SECONDS;
    update->pool = pool_create(update->settings->threads, add_result, update);
    for (size_t index = 0; index < update->names.count; index++) {
        submit(update, &(struct input){update->names.at[index], .path = update->paths.at[index]});
    }
    const bool has_all_names = refreshes || each_input(&update->settings->files, submit, receiver);
    pool_destroy(update->pool);
    if (update->is_stopped) {
        return EXIT_USAGE;
    }
    save(update);
    if (update->not_reread > NOTES_MAX) {
        complain("%" PRIu64 " more weren't reread", update->not_reread - NOTES_MAX);
    }
    if (!update->cannot_save) {
        complain(refreshes ? "%" PRIu64 " added to %s, %" PRIu64 " changed, %" PRIu64 " dropped"
                           : "%" PRIu64 " added to %s",
                 update->added, update->path, update->changed, update->dropped);
    }
    return update->has_failed || update->cannot_save || !has_all_names ? EXIT_FAILED : EXIT_OK;
}

int update_list(const struct settings *settings, const char *path, bool refreshes) {
    struct update update = {.settings = settings, .path = path, .last_edit = &update.edits};
    struct selection named = settings->files;
    named.shows_folders = true;
    const bool has_all_names =
        !refreshes || each_input(&named, name_for_refresh, (struct receiver){.context = &update});
    update.has_failed |= !has_all_names;
    progress_start();
    int status = EXIT_FAILED;
    if (read_list(&update) && (!refreshes || refresh_lines(&update))) {
        status = add_files(&update, refreshes);
    } else {
        complain("%s was left as it is", path);
    }
    forget_edits(&update);
    census_free(&update.listed);
    census_free(&update.added_files);
    census_free(&update.named);
    names_free(&update.names);
    names_free(&update.paths);
    habits_free(&update.habits);
    free(update.line.bytes);
    free(update.unsaved.bytes);
    return status;
}
