/* As sha256sum has it: e3069283  name, or e3069283 *name. Other tools leave just one blank. */
#include "formats/formats.h"

static enum fit split(struct text line, struct entry *entry) {
    entry->digest = first_word(line);
    if (line.end - entry->digest.end < 2) {
        return NO_FIT;
    }
    const char *name = entry->digest.end + 1;
    const bool is_marked = line.end - name > 1 && (*name == ' ' || *name == '*');
    entry->is_quoted = is_marked && *name == '*'; /* which shows just as well where the name is */
    entry->written_name = (struct text){name + is_marked, line.end};
    return is_marked != (entry->format->bit == DIGEST_FIRST) ? NO_FIT : is_marked ? USUAL : SURE;
}

static const char *write_line(const struct entry *entry) {
    return line_with_name(joined(copy_text(entry->digest), "  "), entry->name, "",
                          entry->has_no_escapes);
}

#define FIELDS .split = split, .write = write_line, .forms = LIST_FORMS
#define NAMES [FORM_HEX] = "hex", [FORM_BASE64] = "base64", [FORM_DECIMAL] = "decimal"
const struct format digest_first_format = {DIGEST_FIRST, FIELDS, .names = {NAMES}};
const struct format one_blank_format = {ONE_BLANK, FIELDS, .names = {NAMES}};
