#include "lists/imitate.h"

#include "output/report.h"
#include "read/pool.h"

/* An empty file has the same CRC under all the usual models. One that may have changed is the last
 * resort. */
static void consider_sample(struct habits *habits, const struct target *target,
                            bool may_have_changed) {
    struct os_status status;
    const bool is_usable = target->path != NULL &&
                           os_status_of_path(target->path, OS_FOLLOW_LINKS, &status) &&
                           status.kind == OS_FILE && status.size > 0;
    const uint64_t size = is_usable ? status.size | (uint64_t)may_have_changed << 63 : 0;
    if (habits->sample_path == NULL || (is_usable && size < habits->sample_size)) {
        free(habits->sample_path);
        habits->sample = target->reading->claim;
        habits->sample_path = is_usable ? copy_string(target->path) : NULL;
        habits->sample_size = size;
    }
}

/* An upload of one part has a plain digest, so one composite makes the whole list composite. */
void habits_note_entry(struct habits *habits, const struct target *target, bool may_have_changed) {
    const struct reading *reading = target->reading;
    const struct claim *claim = &reading->claim;
    struct style *style = &habits->style;
    if (reading->format != style->format) {
        free(habits->sample_path);
        habits->sample_path = NULL;
        *style = (struct style){.format = reading->format,
                                .is_upper_case = reading->format->is_upper_case};
    }
    style->table = reading->table;
    style->form = style->form == FORM_COMPOSITE ? FORM_COMPOSITE : claim->digest.form;
    uint64_t number;
    if (!read_number(reading->digest, 10, &number)) {
        style->is_upper_case = claim->digest.is_upper_case;
    }
    if (habits->last_name == NULL || strcmp(habits->last_name, target->name) != 0) {
        habits->tags.count = 0;
    }
    if (reading->format->has_label && habits->tags.count < CHOSEN_MAX) {
        algorithms_add(&habits->tags, claim->algorithms.at[0]);
    }
    free(habits->last_name);
    habits->last_name = copy_string(target->name);
    consider_sample(habits, target, may_have_changed);
}

void habits_note_end(struct habits *habits, const struct list *list) {
    if (list->entries == 0) {
        habits->style =
            (struct style){.format = list->dialect.format, .table = list->dialect.header};
    }
    habits->style.has_no_escapes = list->dialect.has_no_escapes;
}

/* What the sample matches as, or failing that its likeliest. */
static struct match settle_sample(const struct habits *habits, uint64_t part_size,
                                  const char *list_name) {
    const struct claim *claim = &habits->sample;
    const struct match likeliest = {claim->algorithms.at[0], claim->digest.form, 0};
    if (habits->sample_path == NULL ||
        (claim->algorithms.count == 1 && !algorithm_is(likeliest.algorithm, LABEL_NVME))) {
        return likeliest;
    }
    const struct match match = file_match(habits->sample_path, claim, part_size);
    if (match.algorithm == NULL) {
        complain("%s no longer matches %s, so the new lines are taken to be %s; -a sets the model",
                 habits->sample_path, list_name, likeliest.algorithm->label);
    }
    return match.algorithm != NULL ? match : likeliest;
}

bool imitate(struct style *style, const struct habits *habits, const struct settings *settings,
             const char *list_name, char cause[CAUSE_MAX]) {
    const struct style *asked = &settings->asked;
    const struct format *format = habits->style.format;
    if (habits->last_name == NULL && habits->style.table.separator == 0) {
        *style = *asked;
        if (style->format == NULL && format != NULL) {
            style_set_format(style, format->names[FORM_HEX], cause);
        }
        return style_complete(style, settings->registry, cause);
    }
    *style = habits->style;
    style->algorithms = asked->algorithms;
    style->part_size = asked->part_size;
    const char *label = style->table.label;
    if (asked->algorithms.count > 0) {
        /* that settles it */
    } else if (habits->last_name == NULL) {
        algorithms_add(&style->algorithms,
                       algorithm_known(settings->registry, *label != '\0' ? label : LABEL_CRC32C));
    } else if (habits->tags.count > 1) {
        style->algorithms = habits->tags;
    } else {
        const struct match match = settle_sample(habits, asked->part_size, list_name);
        algorithms_add(&style->algorithms, match.algorithm);
        style->form = style->form == FORM_COMPOSITE ? FORM_COMPOSITE : match.form;
    }
    if (style->form == FORM_COMPOSITE && asked->part_size == 0) {
        return because(cause, "%s has S3 composites, so --s3-parts must give the size for new ones",
                       list_name);
    }
    style->form = style->form == FORM_COMPOSITE ? FORM_BASE64 : style->form;
    if (asked->format != NULL && (asked->format != format || asked->form != style->form)) {
        return because(cause, "%s is not in the format %s; leave out -f", list_name,
                       asked->format->names[asked->form]);
    }
    const struct algorithm *first = style->algorithms.at[0];
    if (!format->has_label &&
        (asked->algorithms.count > 1 || (format->width != 0 && first->width != format->width) ||
         (asked->algorithms.count > 0 && *label != '\0' &&
          algorithm_known(settings->registry, label) != first))) {
        return because(cause, "the format of %s has no place for what -a asks for", list_name);
    }
    return style_fit_part_size(style, cause);
}

void habits_free(struct habits *habits) {
    free(habits->last_name);
    free(habits->sample_path);
}
