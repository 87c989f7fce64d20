/* Simple File Verification: name CBF43926 */
#include "formats/formats.h"

static enum fit split(struct text line, struct entry *entry) {
    entry->digest = last_word(line);
    if (entry->digest.begin == text_trimmed(line).begin) {
        return NO_FIT;
    }
    entry->written_name = (struct text){line.begin, entry->digest.begin - 1};
    const bool is_upper_case = strspn(entry->digest.begin, "0123456789ABCDEF") == 8;
    const bool is_row = strchr(",;|", entry->written_name.end[-1]) != NULL; /* a, cbf43926 */
    return is_upper_case && *entry->written_name.end == ' ' ? USUAL : is_row ? WEAK : SURE;
}

/* Whether it starts as the lines of `sum -f hex`, base64, decimal or cksum do. */
static bool starts_with_digest(const char *line) {
    const struct text first = first_word(text_of(line));
    const bool is_marked = starts_with(first.end, "  ") || starts_with(first.end, " *");
    const struct text second = first_word(text_of(first.end));
    const bool is_cksum = text_is_all(first, isdigit) && text_is_all(second, isdigit) &&
                          (*second.end != '\0' || text_length(first) > 8);
    return (count_hex_digits(first) >= 7 && (is_marked || is_cksum)) ||
           (memchr(first.begin, '=', text_length(first)) != NULL && is_marked);
}

/* "./" keeps a name from reading as a comment, an indent, a byte order mark or another format. */
const char *sfv_write(const struct entry *entry) {
    const char *name = entry->name, *after = joined(" ", copy_text(entry->digest));
    const bool is_tag = strchr(name, '=') != NULL && strchr(name, '(') != NULL;
    const bool is_misread = strchr(";#* \t", *name) || starts_with(name, "\xef\xbb\xbf") ||
                            (*name != '/' && (is_tag || starts_with_digest(joined(name, after))));
    return line_with_name(is_misread ? "./" : "", name, after, entry->has_no_escapes);
}

const struct format sfv_format = {
    .bit = SFV,
    .split = split,
    .write = sfv_write,
    .names = {[FORM_HEX] = "sfv"},
    .forms = HEX_ONLY,
    .implied = LABEL_CRC32,
};
