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
static const char *write_line(struct string *line, const struct fields *fields) {
    const char *name = fields->name;
    const bool is_misread = strchr(";#* \t", name[0]) != NULL ||
                            strncmp(name, "\xef\xbb\xbf", 3) == 0 ||
                            (name[0] != '/' && strchr(name, '=') && strchr(name, '('));
    string_append(line, is_misread ? "./" : "");
    add_name(line, name, fields->has_no_escapes);
    string_format(line, " %s", fields->digest);
    return NULL;
}

const struct format sfv_format = {split,
                                  write_line,
                                  {[FORM_HEX] = "sfv"},
                                  HEX_ONLY,
                                  HEX_ONLY,
                                  .implied = LABEL_CRC32,
                                  .extension = ".sfv",
                                  .dash = DASH_IS_FILE_OR_STDIN,
                                  .is_upper_case = true,
                                  .is_beside_list = true};
