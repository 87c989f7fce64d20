#include "formats/formats.h"

const char *style_set_format(struct style *style, const char *name) {
    const char *all = "";
    for (size_t index = 0; index < (size_t)FORMAT_COUNT * FORMS; index++) {
        style->format = formats[index / FORMS];
        style->form = (enum form)(index % FORMS);
        style->is_upper_case = style->format == &sfv_format;
        const char *known = style->format->names[style->form];
        if (is_same(name, known)) {
            return NULL;
        }
        all = known != NULL && strstr(all, known) == NULL ? joined(all, " ", known) : all;
    }
    return formatted("unknown format '%.60s'; there are:%s", name, all);
}

/* S3 keeps CRC-64/NVME for the whole object, however it was uploaded. */
const char *style_fit_part_size(struct style *style) {
    const struct algorithm *algorithm = style->algorithms.at[0];
    if (style->part_size != 0 && style->form != FORM_BASE64) {
        return joined("--s3-parts prints base64, not ", form_names[style->form]);
    }
    if (style->part_size == AWS_PART_SIZE && is_same(algorithm->label, LABEL_NVME)) {
        style->part_size = 0;
    }
    return style->part_size == 0 || has_composite(algorithm)
               ? NULL
               : formatted("S3 has no composite checksum for %s, only for CRC-32 and CRC-32C; "
                           "-f base64 without --s3-parts gives the whole object's",
                           algorithm->label);
}

const char *style_complete(struct style *style, struct registry *registry) {
    struct algorithms *set = &style->algorithms;
    if (style->format == NULL) {
        style_set_format(style, style->part_size != 0 ? "base64" : set->count > 1 ? "tag" : "hex");
    }
    const char *name = style->format->names[style->form], *implied = style->format->implied;
    if (style->format->bit & (RHASH | TABLES)) {
        return formatted("-f %s is for reading a list, and for adding to one", name);
    }
    if (set->count == 0) {
        algorithms_add_named(set, registry, or_else(implied, LABEL_CRC32C));
    }
    if (set->count > 1 && style->format != &tag_format) {
        return joined("several models need tag lines to tell them apart, not ", name);
    }
    if (implied != NULL && !is_same(set->at[0]->label, implied)) {
        return formatted("-f %s is always %s, not %s", name, implied, set->at[0]->label);
    }
    return style_fit_part_size(style);
}

void style_request(const struct style *style, struct sums *sums) {
    for (size_t index = 0; index < style->algorithms.count; index++) {
        sums_request(sums,
                     (struct sum){style->algorithms.at[index], .part_size = style->part_size});
    }
}

const char *write_digest(const struct style *style, const struct sum *sum, uint64_t size) {
    const uint64_t parts = sum->part_size != 0 ? count_parts(size, sum->part_size) : 0;
    return digest_text((struct digest){parts > 0 ? FORM_COMPOSITE : style->form,
                                       sum->algorithm->width, shown_crc(sum, style->form, size),
                                       parts, style->is_upper_case});
}

const char *write_entry(const struct style *style, const struct sum *sum, uint64_t size,
                        const char *name) {
    return style->format->write(&(struct entry){.name = name,
                                                .label = text_of(sum->algorithm->label),
                                                .digest = text_of(write_digest(style, sum, size)),
                                                .claim.size = size,
                                                .table = style->table,
                                                .has_no_escapes = style->has_no_escapes});
}
