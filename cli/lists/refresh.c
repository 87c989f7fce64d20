/* --refresh: a line whose file has changed gets a new digest and size, and keeps all else. */
#include "lists/update.h"
#include "output/report.h"

void name_for_refresh(void *context, const struct input *input) {
    struct update *update = context;
    if (input->path == NULL) {
        choose_style(update, input);
        return;
    }
    if (update->settings->files.is_recursive && !input->is_walked) {
        char *folder = join_path(input->path, "");
        census_add(&update->named, folder);
        free(folder);
    }
    if (input->error == 0) {
        census_add(&update->named, input->path);
        names_add(&update->names, input->name);
        names_add(&update->paths, input->path);
    } else if (input->error != EISDIR) {
        complain("%s: %s", input->name, strerror(input->error));
        update->has_failed = true;
    }
}

/* A file that is surely gone is also meant by a folder above it. Such a folder counts as listed, so
 * that it is no error if it is gone too. */
bool is_to_refresh(struct update *update, const struct target *target) {
    if (target->path == NULL || update->named.files.root == NULL) {
        return false;
    }
    char *real = real_name(&update->named, target->path);
    bool is_named = map_find(&update->named.files, real) != NULL;
    const bool is_gone = !target->exists && target->doubt == NULL &&
                         !is_excluded(&update->settings->files.exclusions, target->name);
    for (char *slash; is_gone && (slash = strrchr(real, '/')) != NULL; *slash = '\0') {
        slash[1] = '\0';
        if (map_find(&update->named.files, real) != NULL) {
            is_named = true;
            census_add(&update->listed, real);
            *slash = '\0';
            census_add(&update->listed, real);
        }
    }
    free(real);
    return is_named;
}

struct edit {
    struct splice splice; /* of the line's text */
    uint64_t after;       /* where the next line starts */
    char *path;
    char *head, *tail; /* the text around the digest and the size */
    struct claim claim;
    struct style style;
    bool exists, is_unfinished, has_other_digests;
};

static void rewrite_line(struct update *update, const struct file *file, struct edit *edit) {
    struct string *line = &update->line;
    line->length = 0;
    string_append(line, edit->head);
    write_digest(line, &edit->style, &file->sums.at[0], file->sums.size);
    if (edit->claim.has_size) {
        string_format(line, " %" PRIu64, file->sums.size);
    }
    string_append(line, edit->tail);
    add_encoded(update, &edit->splice.text, line);
    update->changed++;
}

static void judge_edit(void *context, const struct file *file, void *owned) {
    struct update *update = context;
    struct edit *edit = owned;
    const uint64_t before = update->changed + update->dropped;
    if (!edit->exists && (file->error == ENOENT || file->error == ENOTDIR)) {
        edit->splice.end = edit->after;
        update->needs_newline &= !edit->is_unfinished;
        update->dropped++;
    } else if (file->error == 0 && claim_match(&edit->claim, &file->sums).algorithm != NULL) {
        /* the line stays */
    } else if (file->error != 0 || edit->has_other_digests) {
        complain("%s: %s", edit->path,
                 file->error != 0
                     ? file_error_message(file->error)
                     : "it has changed, but its line has several digests; rhash must renew them");
        update->has_failed = true;
    } else {
        rewrite_line(update, file, edit);
    }
    free(edit->path);
    free(edit->head);
    free(edit->tail);
    if (update->changed + update->dropped > before) {
        *update->last_edit =
            memcpy(allocated(malloc(sizeof edit->splice)), &edit->splice, sizeof edit->splice);
        update->last_edit = &(*update->last_edit)->next;
    }
    free(edit);
}

/* The list's style, as far as the line allows. */
static struct style style_of(const struct update *update, const struct reading *reading) {
    const struct claim *claim = &reading->claim;
    const enum form form = claim->digest.form == FORM_COMPOSITE ? FORM_BASE64 : claim->digest.form;
    struct style style = update->style;
    if (style.format != reading->format ||
        !algorithms_have(&claim->algorithms, style.algorithms.at[0])) {
        style = (struct style){.is_upper_case = reading->format->is_upper_case,
                               .algorithms = claim->algorithms};
    }
    style.form = style.form == FORM_AZURE && form == FORM_BASE64 ? FORM_AZURE : form;
    style.part_size = form == FORM_BASE64 ? style.part_size : 0;
    style.algorithms.count = 1;
    return style;
}

static void submit_edit(void *context, const struct target *target) {
    struct update *update = context;
    if (!is_to_refresh(update, target) ||
        (target->exists && !choose_style(update, &(struct input){.path = target->path}))) {
        return;
    }
    struct lines *lines = target->lines;
    const struct reading *reading = target->reading;
    struct edit *edit = allocated(calloc(1, sizeof *edit));
    edit->splice = (struct splice){.begin = lines->begin, .end = lines->end};
    edit->after = lines_after(lines);
    edit->path = copy_string(target->path);
    edit->head = copy_text((struct text){lines->text.bytes, reading->digest.begin});
    edit->tail = copy_string(reading->claim.has_size ? reading->size.end : reading->digest.end);
    edit->claim = reading->claim;
    edit->style = style_of(update, reading);
    edit->exists = target->exists;
    edit->is_unfinished = lines->is_unfinished;
    edit->has_other_digests = reading->has_other_digests || reading->claim.also.algorithm != NULL;
    struct file file = {.path = edit->path, .sums = style_request(&edit->style)};
    claim_request(&edit->claim, update->settings->asked.part_size, &file.sums);
    pool_submit(update->pool, &file, edit);
}

bool refresh_lines(struct update *update) {
    struct list *list =
        list_open(update->settings, update->path, (struct receiver){update, finish_reading});
    if (list == NULL) {
        return errno == ENOENT;
    }
    update->pool = pool_create(update->settings->threads, judge_edit, update);
    list_read(list, submit_edit);
    pool_destroy(update->pool);
    const bool is_whole = list->bad_lines == 0 && !list->is_unreadable;
    list_close(list);
    return is_whole;
}
