/* The BSD tag: CRC-32C (name) = e3069283 */
#include "formats/formats.h"

/* The name may hold anything, so it runs from the first "(" to the last ")". */
static enum fit split(struct text line, struct entry *entry) {
    line = text_trimmed(line);
    const char *open = strchr(line.begin, '('), *close = strrchr(line.begin, ')');
    if (!open || !close || close <= open + 1 || !isalpha((unsigned char)*line.begin)) {
        return NO_FIT;
    }
    const struct text rest = text_trimmed((struct text){close + 1, line.end});
    const bool has_equals = text_length(rest) > 0 && *rest.begin == '=';
    entry->label = text_trimmed((struct text){line.begin, open});
    entry->digest = text_trimmed((struct text){rest.begin + has_equals, rest.end});
    entry->written_name = (struct text){open + 1, close};
    return has_equals && first_word(entry->digest).end == entry->digest.end ? LABELLED : NO_FIT;
}

static const char *write_line(const struct entry *entry) {
    return line_with_name(joined(copy_text(entry->label), " ("), entry->name,
                          joined(") = ", copy_text(entry->digest)), entry->has_no_escapes);
}

const struct format tag_format = {
    .bit = TAG,
    .split = split,
    .write = write_line,
    .names = {[FORM_HEX] = "tag"},
    .forms = LIST_FORMS,
};
