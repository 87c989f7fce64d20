/* --refresh: a line whose file has changed gets a new digest and size, and keeps all else. */
#include "lists/update.h"

struct named_folder {
    const char *name; /* as it was given */
    bool has_file, is_reported;
};

/* A folder that is missing can't be told from a file, so each operand is taken for both. */
void name_for_refresh(void *context, const struct input *input) {
    struct update *update = context;
    if (input->path == NULL) {
        choose_style(update, NULL);
        return;
    }
    if (update->settings->files.is_recursive && !input->is_walked) {
        void **place =
            map_place(&update->folders, real_name(&update->named, join_path(input->path, "")));
        const struct named_folder folder = {.name = input->name};
        update->being_walked = *place = *place != NULL ? *place : packed(&folder, sizeof folder, 1);
    }
    if (input->error == 0) {
        if (input->is_walked && !update->being_walked->has_file) {
            update->being_walked->has_file = !census_has(&update->added_files, input->path);
        }
        census_add(&update->named, input->path);
        names_add(&update->names, input->name);
    } else if (input->error != EISDIR) {
        complain("%s: %s", input->name, strerror(input->error));
        update->has_failed = true;
    }
}

/* A file that is surely gone is also meant by a folder above it, unless a walk would have left it
 * out. A folder with no files may be a disk that isn't mounted. */
bool is_to_refresh(struct update *update, const struct target *target) {
    if (target->path == NULL || !update->settings->refreshes) {
        return false;
    }
    const char *real = real_name(&update->named, target->path);
    if (map_find(&update->named.files, real) != NULL) {
        return true;
    }
    const bool is_gone = !target->exists && target->doubt == NULL;
    bool is_meant = false;
    for (const char *slash = strchr(real, '/'); is_gone && slash; slash = strchr(slash + 1, '/')) {
        struct named_folder *folder =
            map_find(&update->folders, copy_text((struct text){real, slash + 1}));
        if (folder == NULL ||
            is_excluded(&update->settings->files.exclusions, join_path(folder->name, slash + 1))) {
            continue;
        }
        if (!folder->has_file) {
            if (!folder->is_reported) {
                complain("%s is missing or holds no file, so its lines stay; if it was deleted, "
                         "name its files, or the folder above it",
                         folder->name);
            }
            update->has_failed = folder->is_reported = true;
            return false;
        }
        is_meant = true;
    }
    return is_meant;
}

struct edit {
    const char *path, *head, *tail; /* the last two are the text around the digest and the size */
    uint64_t begin, end, after;     /* of the line's text, and where the next line starts */
    struct claim claim;
    struct style style;
    bool exists, is_unfinished, has_other_digests;
};

void judge_edit(void *context, const struct file *file, void *pending) {
    struct update *update = context;
    const struct edit *edit = pending;
    if (!edit->exists && (file->error == ENOENT || file->error == ENOTDIR)) {
        add_splice(&update->splices, edit->begin, edit->after, text_of(""));
        update->needs_newline &= !edit->is_unfinished;
        update->dropped++;
    } else if (file_match(file, &edit->claim).algorithm != NULL) {
        /* the line stays */
    } else if (file->error != 0 || edit->has_other_digests) {
        const char *why = "it has changed, but its line has several digests; rhash must renew them";
        complain("%s: %s", edit->path, file->error != 0 ? file_error_message(file->error) : why);
        update->has_failed = true;
    } else {
        const char *digest = write_digest(&edit->style, &file->sums.at[0], file->sums.size);
        const char *size = edit->claim.has_size ? formatted(" %" PRIu64, file->sums.size) : "";
        const struct text line = text_of(joined(edit->head, digest, size, edit->tail));
        add_splice(&update->splices, edit->begin, edit->end,
                   os_convert(line, BYTES, update->list->lines->encoding));
        update->changed++;
    }
}

/* The list's style, as far as the line allows. */
static struct style style_of(struct style style, const struct entry *entry) {
    const struct claim *claim = &entry->claim;
    const enum form form = claim->digest.form == FORM_COMPOSITE ? FORM_BASE64 : claim->digest.form;
    if (style.format != imitated(entry) ||
        !algorithms_have(&claim->algorithms, style.algorithms.at[0])) {
        style = (struct style){.is_upper_case = entry->format == &sfv_format,
                               .algorithms = claim->algorithms};
    }
    style.form = style.form == FORM_AZURE && form == FORM_BASE64 ? FORM_AZURE : form;
    style.part_size = form == FORM_BASE64 ? style.part_size : 0;
    style.algorithms.count = 1;
    return style;
}

void submit_edit(void *context, const struct target *target) {
    struct update *update = context;
    if (!is_to_refresh(update, target) || (target->exists && !choose_style(update, target->path))) {
        return;
    }
    struct lines *lines = target->lines;
    const struct entry *entry = target->entry;
    struct edit edit = {target->path, .begin = lines->begin, .end = lines->end};
    edit.head = copy_text((struct text){lines->text, entry->digest.begin});
    edit.tail = entry->claim.has_size ? entry->size.end : entry->digest.end;
    edit.after = lines_after(lines);
    edit.claim = entry->claim;
    edit.style = style_of(update->style, entry);
    edit.exists = target->exists;
    edit.is_unfinished = lines->is_unfinished;
    edit.has_other_digests = entry->has_other_digests || edit.claim.also.algorithm != NULL;
    struct edit *pending = packed(&edit, sizeof edit, 3);
    struct file *file = pool_add(update->pool, pending);
    file->path = pending->path;
    style_request(&edit.style, &file->sums);
    claim_request(&edit.claim, update->settings->asked.part_size, &file->sums);
}
