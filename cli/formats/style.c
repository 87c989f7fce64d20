#include "formats/style.h"

bool style_set_format(struct style *style, const char *name, char cause[CAUSE_MAX]) {
    static const struct format *const formats[] = {FORMATS};
    char all[CAUSE_MAX / 2] = "";
    for (size_t index = 0; index < LENGTH(formats) * FORMS; index++) {
        style->format = formats[index / FORMS];
        style->form = (enum form)(index % FORMS);
        style->is_upper_case = style->format->is_upper_case;
        const char *known = style->format->names[style->form];
        if (known != NULL && strcmp(name, known) == 0) {
            return true;
        }
        if (known != NULL) {
            snprintf(strchr(all, '\0'), sizeof all - strlen(all), "%s%s", *all != '\0' ? ", " : "",
                     known);
        }
    }
    return because(cause, "unknown format '%.60s'; there are %s", name, all);
}

/* S3 keeps CRC-64/NVME for the whole object, however it was uploaded. */
bool style_fit_part_size(struct style *style, char cause[CAUSE_MAX]) {
    const struct algorithm *algorithm = style->algorithms.at[0];
    if (style->part_size != 0 && style->form != FORM_BASE64) {
        return because(cause, "--s3-parts prints base64, not %s", form_name(style->form));
    }
    if (style->part_size == AWS_PART_SIZE && algorithm_is(algorithm, LABEL_NVME)) {
        style->part_size = 0;
    }
    return style->part_size == 0 || has_composite(algorithm) ||
           because(cause,
                   "S3 has no composite checksum for %s, only for CRC-32 and CRC-32C; "
                   "-f base64 without --s3-parts gives the whole object's",
                   algorithm->label);
}

bool style_complete(struct style *style, struct registry *registry, char cause[CAUSE_MAX]) {
    struct algorithms *algorithms = &style->algorithms;
    if (style->format == NULL) {
        style_set_format(style,
                         style->part_size != 0   ? "base64"
                         : algorithms->count > 1 ? "tag"
                                                 : "hex",
                         cause);
    }
    const char *name = style->format->names[style->form], *implied = style->format->implied;
    if (algorithms->count == 0) {
        algorithms_add(algorithms,
                       algorithm_known(registry, implied != NULL ? implied : LABEL_CRC32C));
    }
    if (algorithms->count > 1 && !style->format->has_label) {
        return because(cause, "several models need tag lines to tell them apart, not %s", name);
    }
    if (implied != NULL && !algorithm_is(algorithms->at[0], implied)) {
        return because(cause, "-f %s is always %s, not %s", name, implied,
                       algorithms->at[0]->label);
    }
    return style_fit_part_size(style, cause);
}

struct sums style_request(const struct style *style) {
    struct sums sums = {0};
    for (size_t index = 0; index < style->algorithms.count; index++) {
        sums_request(&sums, (struct sum){.algorithm = style->algorithms.at[index],
                                         .part_size = style->part_size});
    }
    return sums;
}

void write_digest(struct string *text, const struct style *style, const struct sum *sum,
                  uint64_t size) {
    const bool is_composite = sum->part_size != 0;
    digest_write(text, &(struct digest){is_composite ? FORM_COMPOSITE : style->form,
                                        sum->algorithm->width, shown_crc(sum, style->form, size),
                                        is_composite ? count_parts(size, sum->part_size) : 0,
                                        style->is_upper_case});
}

const char *write_entry(struct string *line, const struct style *style, const struct sum *sum,
                        uint64_t size, const char *name) {
    struct string digest = {0};
    write_digest(&digest, style, sum, size);
    line->length = 0;
    const char *obstacle =
        style->format->write(line, &(struct fields){sum->algorithm->label, digest.bytes, name, size,
                                                    &style->table, style->has_no_escapes});
    free(digest.bytes);
    return obstacle;
}
