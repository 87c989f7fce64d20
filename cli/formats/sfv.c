/* Simple File Verification: name CBF43926 */
#include "formats/formats.h"

static bool split(struct text line, struct reading *reading) {
    reading->digest = last_word(line);
    const bool has_name = reading->digest.begin != text_trimmed(line).begin;
    reading->name = (struct text){line.begin, reading->digest.begin - has_name};
    return has_name;
}

/* "./" keeps a name from reading as a comment, an indent, a byte order mark or a tag line. */
const char *sfv_write(const struct fields *fields) {
    const char *name = fields->name;
    const bool is_misread = strchr(";#* \t", *name) || starts_with(name, "\xef\xbb\xbf") ||
                            (*name != '/' && strchr(name, '=') && strchr(name, '('));
    return line_with_name(is_misread ? "./" : "", name, joined(" ", fields->digest),
                          fields->style->has_no_escapes);
}

/* Only ";" is the format's own mark, and other tools write names that start with "#". */
bool sfv_is_comment(const char *line, const struct reading *reading) {
    return *line == ';' || reading->claim.certainty < (IS_REMARK(line) ? CERTAIN : LIKELY);
}

const struct format sfv_format = {
    .split = split,
    .write = sfv_write,
    .is_comment = sfv_is_comment,
    .names = {[FORM_HEX] = "sfv"},
    .forms = HEX_ONLY,
    .own_forms = HEX_ONLY,
    .implied = LABEL_CRC32,
    .extension = ".sfv",
    .dash = DASH_IS_FILE_OR_STDIN,
    .starts_with_name = true,
    .is_upper_case = true,
    .is_beside_list = true,
};
