#include "lists/imitate.h"

#include <stdlib.h>

static struct {
    struct style style;
    char *last_name;
    struct algorithms tags; /* of the last file's lines */

    /* An entry to test the claims of, and its file. */
    struct claims sample;
    char *sample_path;
    uint64_t sample_size;
} seen = {.style.layout = LAYOUTS};

/* An empty file has the same CRC under all the usual models. */
static void consider_sample(const struct target *target) {
    struct os_status status;
    const bool is_usable = target->path != NULL &&
                           os_status_of_path(target->path, OS_FOLLOW_LINKS, &status) &&
                           status.kind == OS_FILE && status.size > 0;
    if (seen.sample_path != NULL && (!is_usable || status.size >= seen.sample_size)) {
        return;
    }
    seen.sample = target->reading->claims;
    for (size_t index = 0; index < seen.sample.count; index++) {
        seen.sample.at[index].algorithm = algorithm_kept(seen.sample.at[index].algorithm->label);
    }
    free(seen.sample_path);
    seen.sample_path = is_usable ? copy_string(target->path) : NULL;
    seen.sample_size = is_usable ? status.size : 0;
}

/* An upload of one part has a plain digest, so one composite makes the whole list composite. */
void imitate_entry(const struct target *target) {
    const struct reading *reading = target->reading;
    const struct claim *claim = &reading->claims.at[0];
    if (reading->layout != seen.style.layout) {
        free(seen.sample_path);
        seen.sample_path = NULL;
        seen.style =
            (struct style){.layout = reading->layout, .is_upper_case = reading->layout == SFV};
    }
    seen.style.table = reading->table;
    seen.style.form = seen.style.form == FORM_COMPOSITE ? FORM_COMPOSITE : claim->digest.form;
    uint64_t number;
    if (!read_decimal(reading->digest, &number)) {
        seen.style.is_upper_case = claim->digest.is_upper_case;
    }
    if (seen.last_name == NULL || strcmp(seen.last_name, target->name) != 0) {
        seen.tags.count = 0;
    }
    if (reading->layout == TAG && seen.tags.count < CHOSEN_MAX) {
        algorithms_add(&seen.tags, algorithm_kept(claim->algorithm->label));
    }
    free(seen.last_name);
    seen.last_name = copy_string(target->name);
    consider_sample(target);
}

/* The sample's true claim, or failing that its likeliest. */
static const struct claim *settle_sample(const struct list *list) {
    const struct claim *likeliest = &seen.sample.at[0];
    if (seen.sample.count == 1 || seen.sample_path == NULL) {
        return likeliest;
    }
    struct file file = {.path = seen.sample_path};
    claims_request(&seen.sample, list->options->part_size, &file);
    file_read(&file);
    const struct claim *claim = file.error == 0 ? claims_match(&seen.sample, &file).claim : NULL;
    file_free_parts(&file);
    if (claim == NULL) {
        complain("%s no longer matches %s, so the new lines are taken to be %s; -a sets the model",
                 seen.sample_path, list->name, likeliest->algorithm->label);
    }
    return claim != NULL ? claim : likeliest;
}

struct style imitated_style(const struct list *list) {
    const struct options *options = list->options;
    if (list->entries == 0 && list->dialect.layout != TABLE) {
        return style_from_options(options, list->dialect.layout == SFV ? "sfv" : NULL);
    }
    struct style style = seen.style;
    style.algorithms = options->algorithms;
    if (list->entries == 0) {
        style = (struct style){
            .layout = TABLE, .table = list->dialect.table, .algorithms = options->algorithms};
        if (style.algorithms.count == 0) {
            algorithms_add_named(&style.algorithms,
                                 *style.table.label ? style.table.label : LABEL_CRC32C);
        }
    } else if (style.algorithms.count == 0 && seen.tags.count > 1) {
        style.algorithms = seen.tags;
    } else if (style.algorithms.count == 0) {
        const struct claim *claim = settle_sample(list);
        algorithms_add(&style.algorithms, claim->algorithm);
        style.form = style.form == FORM_COMPOSITE ? FORM_COMPOSITE : claim->digest.form;
    }
    if (style.form == FORM_COMPOSITE && options->part_size == 0) {
        usage_error("%s has S3 composites, so --s3-parts must give the size for new ones",
                    list->name);
    }
    style.form = style.form == FORM_COMPOSITE ? FORM_BASE64 : style.form;
    style.part_size = checked_part_size(options->part_size, style.form, style.algorithms.at[0]);
    style.has_no_escapes = list->dialect.has_no_escapes;

    const struct style asked = options->format != NULL ? style_from_options(options, NULL) : style;
    const bool is_labelled = style.layout == TABLE && *style.table.label != '\0';
    if (asked.layout != style.layout || asked.form != style.form) {
        usage_error("%s is not in the format %s; leave out -f", list->name, options->format);
    }
    if (style.layout != TAG && options->algorithms.count > 0 &&
        (options->algorithms.count > 1 ||
         (is_labelled && algorithm_kept(style.table.label) != style.algorithms.at[0]) ||
         (style.layout == CKSUM && style.algorithms.at[0]->width != 32))) {
        usage_error("the format of %s has no place for what -a asks for", list->name);
    }
    return style;
}
