/* Simple File Verification: name CBF43926 */
#include "formats/format.h"

static bool split(struct text line, const struct dialect *dialect, struct reading *reading) {
    (void)dialect;
    reading->digest = last_word(line);
    if (reading->digest.begin == text_trimmed(line).begin) {
        return false;
    }
    reading->name = (struct text){line.begin, reading->digest.begin - 1};
    return true;
}

/* "./" keeps a name from reading as a comment, an indent, a byte order mark or a tag line. */
const char *sfv_write(struct string *line, const struct fields *fields) {
    const char *name = fields->name;
    const bool is_misread = strchr(";#* \t", name[0]) != NULL ||
                            strncmp(name, "\xef\xbb\xbf", 3) == 0 ||
                            (name[0] != '/' && strchr(name, '=') && strchr(name, '('));
    string_append(line, is_misread ? "./" : "");
    add_name(line, name, fields->has_no_escapes);
    string_format(line, " %s", fields->digest);
    return NULL;
}

/* Only ";" is the format's own mark, and other tools write names that start with "#". */
bool sfv_is_comment(const char *line, const struct reading *reading,
                    const struct dialect *dialect) {
    (void)dialect;
    return *line == ';' || reading == NULL ||
           reading->claim.certainty < (is_remark(line) ? CERTAIN : LIKELY);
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
