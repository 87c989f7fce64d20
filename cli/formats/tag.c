/* The BSD tag: CRC-32C (name) = e3069283 */
#include "formats/format.h"

/* The name may hold anything, so it runs from the first "(" to the last ")". */
static bool split(struct text line, const struct dialect *dialect, struct reading *reading) {
    (void)dialect;
    line = text_trimmed(line);
    const char *open = strchr(line.begin, '('), *close = strrchr(line.begin, ')');
    if (open == NULL || close == NULL || close <= open + 1 ||
        !isalpha((unsigned char)*line.begin)) {
        return false;
    }
    const struct text rest = text_trimmed((struct text){close + 1, line.end});
    if (text_length(rest) == 0 || *rest.begin != '=') {
        return false;
    }
    reading->label = text_trimmed((struct text){line.begin, open});
    reading->digest = text_trimmed((struct text){rest.begin + 1, rest.end});
    reading->name = (struct text){open + 1, close};
    reading->certainty = CERTAIN;
    return first_word(reading->digest).end == reading->digest.end;
}

static const char *write_line(struct string *line, const struct fields *fields) {
    string_format(line, "%s (", fields->label);
    add_name(line, fields->name, fields->has_no_escapes);
    string_format(line, ") = %s", fields->digest);
    return NULL;
}

const struct format tag_format = {
    .split = split,
    .write = write_line,
    .names = {[FORM_HEX] = "tag"},
    .forms = LIST_FORMS,
    .own_forms = HEX_ONLY,
    .has_label = true,
};
