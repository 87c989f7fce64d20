/* As sha256sum has it: e3069283  name, or e3069283 *name */
#include "formats/formats.h"

static bool split(struct text line, struct reading *reading) {
    reading->digest = first_word(line);
    if (line.end - reading->digest.end < 2) {
        return false;
    }
    const char *name = reading->digest.end + 1;
    reading->is_marked = line.end - name > 1 && (*name == ' ' || *name == '*');
    reading->name = (struct text){name + reading->is_marked, line.end};
    return true;
}

static const char *write_line(const struct fields *fields) {
    const char *before = joined(fields->digest, "  ");
    return line_with_name(before, fields->name, "", fields->style->has_no_escapes);
}

const struct format digest_first_format = {
    .split = split,
    .write = write_line,
    .names = {[FORM_HEX] = "hex", [FORM_BASE64] = "base64", [FORM_DECIMAL] = "decimal"},
    .forms = LIST_FORMS,
    .own_forms = LIST_FORMS,
};
