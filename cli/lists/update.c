/* hotloop sum --update: adds to a list the files that it lacks. */
#include "lists/update.h"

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
static bool read_list(struct update *update, target_visit *visit, struct pool *pool) {
    struct os_status status = {.kind = OS_FILE};
    const bool is_new =
        !os_status_of_path(update->path, OS_FOLLOW_LINKS, &status) && errno == ENOENT;
    const bool is_odd = status.kind != OS_FILE;
    struct source *source = is_odd ? NULL : source_open(is_new ? NULL : update->path, pool);
    if (source == NULL) {
        complain("%s: %s", update->path, is_odd ? "not a regular file" : strerror(errno));
        return false;
    }
    struct list *list = list_open(update->settings, update->path, source);
    list_read(list, visit, update);
    if (update->list == NULL) {
        update->list = list;
        update->known = source->status;
        update->needs_newline = list->lines->is_unfinished;
    }
    return list->bad_lines == 0 && !list->is_unreadable && !update->has_doubts;
}

static void save(struct update *update) {
    const double start = os_seconds();
    const struct buffer *unsaved = &update->unsaved;
    const uint64_t end = update->known.size - update->list->lines->trailer;
    if (unsaved->length > 0) {
        add_splice(&update->splices, end, end,
                   (struct text){unsaved->bytes, unsaved->bytes + unsaved->length});
    }
    const bool is_due = !update->cannot_save && update->splices.length > 0;
    const int error = is_due ? rewrite(update->path, &update->known, &update->splices) : 0;
    if (error != 0) {
        const char *cause = error == EBUSY ? "something else is writing to it" : strerror(error);
        complain("%s: %s; the list is whole, but lacks the new files", update->path,
                 error == ERROR_CHANGED ? "something else has changed it" : cause);
        update->cannot_save = true;
    }
    update->splices.length = update->unsaved.length = 0;
    update->next_save = os_seconds() + SAVE_SECONDS + 10 * (os_seconds() - start);
}

/* Returns a fault. */
static const char *add_line(struct update *update, const char *line) {
    const struct lines *lines = update->list->lines;
    struct text text =
        text_of(joined(line, lines->ends_with_nul ? "" : or_else(lines->newline, "\n")));
    text.end += lines->ends_with_nul;
    if ((text = os_convert(text, BYTES, lines->encoding)).begin == NULL) {
        return "a list in UTF-16 can't hold a name that isn't Unicode";
    }
    buffer_add(&update->unsaved, text);
    return NULL;
}

static void add_result(void *context, const struct file *file, void *input) {
    struct update *update = context;
    const char *name = ((struct input *)input)->name;
    const size_t before = update->unsaved.length;
    const char *fault = update->needs_newline ? add_line(update, "") : NULL;
    fault = file->error != 0 ? file_error_message(file->error) : fault;
    fault = leaves_folder(update->settings->files.folder, name) ? LEAVES_FOLDER : fault;
    for (size_t index = 0; fault == NULL && index < file->sums.count; index++) {
        const char *line =
            write_entry(&update->style, &file->sums.at[index], file->sums.size, name);
        fault = line != NULL ? add_line(update, line) : "a table can't hold a name with a line end";
    }
    if (fault != NULL) {
        complain("%s: %s", name, fault);
        update->unsaved.length = before;
        update->has_failed = true;
    }
    update->needs_newline &= fault != NULL;
    update->added += fault == NULL;
    if (os_seconds() >= update->next_save) {
        save(update);
    }
}

/* The way from one real name's folder to another. */
static const char *way_between(const char *from, const char *to) {
    const char *folder = folder_of(from);
    if (starts_with(to, folder)) {
        return to + strlen(folder);
    }
    return joined("../", way_between(copy_text((struct text){from, base_name(from) - 1}), to));
}

static void submit(void *context, const struct input *input) {
    struct update *update = context;
    const bool is_file = input->path != NULL && input->error == 0;
    const bool is_old = is_file && census_has(&update->listed, input->path);
    if (is_old && !input->is_walked && !update->settings->refreshes &&
        update->not_reread++ < NOTES_MAX) {
        complain_after(update->pool,
                       "%s is listed already, and wasn't reread; --refresh rereads it",
                       input->name);
    }
    if (is_old || (is_file && !census_add(&update->added_files, input->path)) ||
        !choose_style(update, input->path)) {
        return;
    }
    struct input shown = *input;
    if (update->settings->files.folder == NULL &&
        is_beside_list(update->style.format, &update->list->dialect) &&
        base_name(update->path) != update->path) {
        shown.name = way_between(real_name(&update->listed, update->path),
                                 real_name(&update->listed, input->path));
    }
    style_request(&update->style, &pool_add_input(update->pool, &shown)->sums);
}

static int add_files(struct update *update) {
    const struct settings *settings = update->settings;
    update->next_save = os_seconds() + SAVE_SECONDS;
    update->pool = pool_create(settings->threads, add_result, update);
    for (size_t index = 0; index < update->names.count; index++) {
        SCRATCH_SCOPE;
        const char *name = update->names.at[index];
        submit(update,
               &(struct input){name, .path = join_path(or_else(settings->files.folder, ""), name)});
    }
    const bool has_all_names =
        settings->refreshes || each_input(&settings->files, update->pool, submit, update);
    pool_destroy(update->pool);
    if (update->is_stopped) {
        return EXIT_USAGE;
    }
    save(update);
    if (update->not_reread > NOTES_MAX) {
        complain("%" PRIu64 " more weren't reread", update->not_reread - NOTES_MAX);
    }
    if (!update->cannot_save) {
        const char *edits = formatted(", %" PRIu64 " changed, %" PRIu64 " dropped", update->changed,
                                      update->dropped);
        complain("%" PRIu64 " added to %s%s", update->added, update->path,
                 settings->refreshes ? edits : "");
    }
    return update->has_failed || update->cannot_save || !has_all_names ? EXIT_FAILED : EXIT_OK;
}

int update_list(const struct settings *settings) {
    struct update update = {settings, .path = settings->update};
    struct selection named = settings->files;
    named.shows_folders = true;
    census_add_list(&update.added_files, update.path);
    if (settings->refreshes && !each_input(&named, NULL, name_for_refresh, &update)) {
        update.has_failed = true;
    }
    progress_start();
    bool is_read = read_list(&update, note_entry, NULL);
    if (is_read && settings->refreshes) {
        update.pool = pool_create(settings->threads, judge_edit, &update);
        is_read = read_list(&update, submit_edit, update.pool);
        pool_destroy(update.pool);
    }
    if (!is_read) {
        complain("%s was left as it is", update.path);
    }
    const int status = is_read ? add_files(&update) : EXIT_FAILED;
    census_free(&update.listed);
    census_free(&update.added_files);
    census_free(&update.named);
    map_clear(&update.folders, free);
    names_keep(&update.names, 0);
    free(update.habits.last_name);
    free(update.habits.sample_path);
    free(update.splices.bytes);
    free(update.unsaved.bytes);
    return status;
}
