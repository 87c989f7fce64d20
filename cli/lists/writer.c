#include "lists/writer.h"

#include "lists/escape.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct format {
    const char *name;
    enum layout layout;
    enum form form;
    const char *implies; /* the label of the only algorithm that it allows */
} formats[] = {
    {"hex", DIGEST_FIRST, FORM_HEX, NULL},
    {"base64", DIGEST_FIRST, FORM_BASE64, NULL},
    {"tag", TAG, FORM_HEX, NULL},
    {"sfv", SFV, FORM_HEX, LABEL_CRC32},
    {"cksum", CKSUM, FORM_DECIMAL, LABEL_CKSUM},
};

static const struct format *format_named(const char *name) {
    for (const struct format *format = formats; format != formats + LENGTH(formats); format++) {
        if (strcmp(name, format->name) == 0) {
            return format;
        }
    }
    usage_error("unknown format '%s'; there are hex, base64, tag, sfv and cksum", name);
}

/* S3 keeps CRC-64/NVME for the whole object, however it was uploaded. */
uint64_t checked_part_size(uint64_t part_size, enum form form, const struct algorithm *algorithm) {
    if (part_size != 0 && form != FORM_BASE64) {
        usage_error("--s3-parts prints base64, not %s", form_name(form));
    }
    if (part_size == AWS_PART_SIZE && algorithm_is(algorithm, LABEL_NVME)) {
        return 0;
    }
    if (part_size != 0 && !has_composite(algorithm)) {
        usage_error("S3 has no composite checksum for %s, only for CRC-32 and CRC-32C; "
                    "-f base64 without --s3-parts gives the whole object's",
                    algorithm->label);
    }
    return part_size;
}

struct style style_from_options(const struct options *options, const char *name) {
    struct algorithms algorithms = options->algorithms;
    name = options->format != NULL ? options->format : name;
    if (name == NULL) {
        name = options->part_size != 0 ? "base64" : algorithms.count > 1 ? "tag" : "hex";
    }
    const struct format *format = format_named(name);
    if (algorithms.count == 0) {
        algorithms_add_named(&algorithms, format->implies != NULL ? format->implies : LABEL_CRC32C);
    }
    if (algorithms.count > 1 && format->layout != TAG) {
        usage_error("several models need tag lines to tell them apart, not %s", format->name);
    }
    if (format->implies != NULL && !algorithm_is(algorithms.at[0], format->implies)) {
        usage_error("-f %s is always %s, not %s", format->name, format->implies,
                    algorithms.at[0]->label);
    }
    return (struct style){
        .layout = format->layout,
        .form = format->form,
        .is_upper_case = format->layout == SFV,
        .has_no_escapes = options->uses_nul,
        .algorithms = algorithms,
        .part_size = checked_part_size(options->part_size, format->form, algorithms.at[0])};
}

struct file style_request(const struct style *style) {
    struct file file = {.count = style->algorithms.count};
    for (size_t index = 0; index < file.count; index++) {
        file.sums[index] =
            (struct sum){.algorithm = style->algorithms.at[index], .part_size = style->part_size};
    }
    return file;
}

/* "./" keeps a name from reading as a comment, an indent, a byte order mark or a tag line. */
static bool is_misread_in_sfv(const char *name) {
    return strchr(";#* \t", name[0]) != NULL || strncmp(name, "\xef\xbb\xbf", 3) == 0 ||
           (name[0] != '/' && strchr(name, '=') && strchr(name, '('));
}

static void add_digest(struct string *line, const struct style *style, const struct sum *sum,
                       uint64_t size) {
    const struct algorithm *algorithm = sum->algorithm;
    const bool is_cksum = style->form == FORM_DECIMAL && algorithm_is(algorithm, LABEL_CKSUM);
    digest_write(line, &(struct digest){sum->part_size != 0 ? FORM_COMPOSITE : style->form,
                                        algorithm->width,
                                        is_cksum ? cksum_of(algorithm, sum->crc, size) : sum->crc,
                                        sum->part_size != 0 ? count_parts(size, sum->part_size) : 0,
                                        style->is_upper_case});
}

void write_entry(struct string *line, const struct style *style, const struct file *file,
                 size_t index, const char *name) {
    const struct sum *sum = &file->sums[index];
    const bool escapes = !style->has_no_escapes && style->layout != CKSUM && style->layout != TABLE;
    void (*const add_name)(struct string *, const char *) = escapes ? add_escaped : string_append;
    string_append(line, escapes ? escape_mark(name) : "");
    if (style->layout == TABLE) {
        struct string digest = {0};
        add_digest(&digest, style, sum, file->size);
        table_write_row(line, &style->table, name, digest.bytes);
        free(digest.bytes);
    } else if (style->layout == TAG || style->layout == SFV) {
        const bool is_tag = style->layout == TAG;
        string_append(line, is_tag ? sum->algorithm->label : "");
        string_append(line, is_tag ? " (" : is_misread_in_sfv(name) ? "./" : "");
        add_name(line, name);
        string_append(line, is_tag ? ") = " : " ");
        add_digest(line, style, sum, file->size);
    } else {
        add_digest(line, style, sum, file->size);
        if (style->layout == CKSUM) {
            string_format(line, " %" PRIu64, file->size);
        }
        string_append(line, style->layout != CKSUM ? "  " : *name != '\0' ? " " : "");
        add_name(line, name);
    }
}
