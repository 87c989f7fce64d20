/* POSIX cksum: 930766865 9 name. With no name it is the sum of standard input. */
#include "formats/formats.h"

/* Two numbers alone may also be SFV's line for a file that is named by its date. */
static enum fit split(struct text line, struct entry *entry) {
    entry->digest = first_word(line);
    entry->size = first_word((struct text){entry->digest.end, line.end});
    const bool has_name = entry->size.end != line.end;
    entry->written_name = has_name ? (struct text){entry->size.end + 1, line.end} : text_of("-");
    entry->claim.has_size = read_number(entry->size, 10, &entry->claim.size);
    if (!entry->claim.has_size || (*entry->size.begin == '0' && text_length(entry->size) > 1)) {
        return NO_FIT;
    }
    return has_name || text_length(entry->digest) > 8 ? USUAL : SURE;
}

/* The name takes in the bad lines after it, and ends with a CR only if the list's lines don't. With
 * -f cksum and --exact, it takes in all up to the next cksum line. */
size_t cksum_extend_name(struct entry *entry, const char *ahead, bool has_bare_lf) {
    struct dialect trial = *entry->dialect;
    const bool takes_all = trial.is_exact && trial.asked == CKSUM;
    size_t length = 0;
    bool goes_on = takes_all || has_bare_lf;
    for (size_t at = 0; at < NAME_BYTES_MAX && ahead[at] != '\0';) {
        if (ahead[at++] == '\n' && goes_on) {
            length = at - 1;
            goes_on = takes_all;
        }
        const struct text line = {ahead + at, ahead + at + strcspn(ahead + at, "\r\n")};
        if (strspn(line.begin, "0123456789") >= 7) { /* as all but one CRC in 4,000 have */
            break;
        }
        const struct entry next = entry_read(copy_text(line), &trial);
        if (next.fit > WEAK && (takes_all ? next.format == &cksum_format : !next.is_comment)) {
            break;
        }
        goes_on |= !next.is_comment;
        at += text_length(line);
    }
    if (length > 0) {
        entry->name = joined(entry->name, copy_text((struct text){ahead, ahead + length}));
        entry->fit = WEAK;
        entry->fault = "its ending or the next line is bad, or else part of a missing file's name";
    }
    return length;
}

static const char *write_line(const struct entry *entry) {
    return formatted("%s %" PRIu64 "%s%s", copy_text(entry->digest), entry->claim.size,
                     *entry->name != '\0' ? " " : "", entry->name);
}

const struct format cksum_format = {
    .bit = CKSUM,
    .split = split,
    .write = write_line,
    .names = {[FORM_DECIMAL] = "cksum"},
    .forms = DECIMAL_ONLY,
    .implied = LABEL_CKSUM,
    .width = 32,
};
