/* Learns from a list's entries the style in which to add to it. */
#include "lists/update.h"

/* An empty file has the same CRC under all the usual models. One that may have changed is the last
 * resort. */
static void consider_sample(struct habits *habits, const struct target *target, bool is_suspect) {
    struct os_status status;
    const bool is_usable = target->path != NULL &&
                           os_status_of_path(target->path, OS_FOLLOW_LINKS, &status) &&
                           status.kind == OS_FILE && status.size > 0;
    const uint64_t size = is_usable ? status.size | (uint64_t)is_suspect << 63 : 0;
    if (habits->sample_path == NULL || (is_usable && size < habits->sample_size)) {
        keep(&habits->sample_path, is_usable ? target->path : NULL);
        habits->sample = target->entry->claim;
        habits->sample_size = size;
    }
}

const struct format *imitated(const struct entry *entry) {
    if (entry->format == &sfv_format && entry->table.separator != 0) {
        return &name_crc_format;
    }
    return entry->format == &one_blank_format ? &digest_first_format : entry->format;
}

/* An upload of one part has a plain digest, so one composite makes the whole list composite. */
void habits_note_entry(struct habits *habits, const struct target *target, bool may_have_changed) {
    const struct entry *entry = target->entry;
    const struct digest *digest = &entry->claim.digest;
    struct style *style = &habits->style;
    const struct format *format = imitated(entry);
    if (format != style->format) {
        keep(&habits->sample_path, NULL);
        *style = (struct style){format, .is_upper_case = entry->format == &sfv_format};
    }
    style->table = entry->table;
    style->form = style->form == FORM_COMPOSITE ? FORM_COMPOSITE : digest->form;
    if (!text_is_all(entry->digest, isdigit)) {
        style->is_upper_case = digest->is_upper_case;
    }
    style->algorithms.count =
        is_same(habits->last_name, target->name) ? style->algorithms.count : 0;
    if (format == &tag_format && style->algorithms.count < CHOSEN_MAX) {
        algorithms_add(&style->algorithms, entry->claim.algorithms.at[0]);
    }
    keep(&habits->last_name, target->name);
    consider_sample(habits, target, may_have_changed);
}

/* If the entries don't say which CRC they are, the smallest of their files is read to find out. */
static struct match settle_sample(const struct update *update) {
    const struct claim *claim = &update->habits.sample;
    const char *path = update->habits.sample_path, *label = claim->algorithms.at[0]->label;
    const struct match likeliest = {claim->algorithms.at[0], claim->digest.form, 0};
    if (path == NULL || (claim->algorithms.count == 1 && !is_same(label, LABEL_NVME))) {
        return likeliest;
    }
    const struct match match = read_and_match(path, claim, update->settings->asked.part_size);
    if (match.algorithm == NULL) {
        complain("%s no longer matches %s, so the new lines are taken to be %s; -a sets the model",
                 path, update->path, label);
    }
    return match.algorithm != NULL ? match : likeliest;
}

/* The style of the last entry, or for a list that has none, of the settings. It returns a fault if
 * they ask for what the list can't take. */
static const char *imitate(struct style *style, const struct update *update) {
    const struct list *list = update->list;
    const bool is_empty = list->entries == 0;
    const struct style *asked = &update->settings->asked;
    struct registry *registry = update->settings->registry;
    if (is_empty && list->dialect.header.separator == 0) {
        *style = *asked;
        if (style->format == NULL && list->dialect.is_sfv) {
            style_set_format(style, "sfv");
        }
        return style_complete(style, registry);
    }
    *style = !is_empty ? update->habits.style
                       : (struct style){&table_format, .table = list->dialect.header};
    style->has_no_escapes = list->lines->ends_with_nul;
    const struct format *format = style->format;
    style->part_size = asked->part_size;
    const char *label = joined(style->table.label);
    if (asked->algorithms.count > 0) {
        style->algorithms = asked->algorithms;
    } else if (is_empty) {
        algorithms_add_named(&style->algorithms, registry, *label != '\0' ? label : LABEL_CRC32C);
    } else if (style->algorithms.count <= 1) {
        const struct match match = settle_sample(update);
        style->algorithms = (struct algorithms){1, {match.algorithm}};
        style->form = style->form == FORM_COMPOSITE ? FORM_COMPOSITE : match.form;
    }
    if (style->form == FORM_COMPOSITE && asked->part_size == 0) {
        return joined(update->path,
                      " has S3 composites, so --s3-parts must give the size for new ones");
    }
    style->form = style->form == FORM_COMPOSITE ? FORM_BASE64 : style->form;
    const bool is_other_form = format == &digest_first_format && asked->form != style->form;
    if (asked->format != NULL && (asked->format != format || is_other_form)) {
        return formatted("%s is not in the format %s; leave out -f", update->path,
                         asked->format->names[asked->form]);
    }
    const struct algorithm *first = style->algorithms.at[0];
    if (format != &tag_format &&
        (asked->algorithms.count > 1 || (format->width != 0 && first->width != format->width) ||
         (asked->algorithms.count > 0 && *label != '\0' &&
          algorithm_named(registry, label) != first))) {
        return formatted("the format of %s has no place for what -a asks for", update->path);
    }
    return style_fit_part_size(style);
}

bool choose_style(struct update *update, const char *path) {
    if (!update->is_stopped && (path == NULL || update->style.algorithms.count == 0)) {
        const char *fault = path == NULL ? "--update takes files, not standard input"
                                         : imitate(&update->style, update);
        if ((update->is_stopped = fault != NULL)) {
            print_message(fault, true);
        }
    }
    return !update->is_stopped && !update->cannot_save;
}
