/* What a line says if it is in a given format. */
#include "formats/formats.h"

const struct format *const formats[FORMAT_COUNT] = {
    &table_format, &tag_format,       &digest_first_format, &rhash_format,   &cksum_format,
    &sfv_format,   &one_blank_format, &name_crc_format,     &crc_name_format};

/* A label settles the algorithm, except that tools give "CRC64" to different ones. */
static struct algorithms algorithms_of(const struct entry *entry) {
    const struct dialect *dialect = entry->dialect;
    struct algorithms set = {0};
    const char *implied = entry->format->implied;
    uint32_t width = entry->format->width;
    if (text_length(entry->label) > 0) {
        set.at[0] = algorithm_named(dialect->registry, copy_text(entry->label));
        set.count = set.at[0] != NULL;
        if (set.count == 0 || set.at[0]->width != 64 || !text_is_among(entry->label, " crc64 ")) {
            return set;
        }
        width = 64;
    } else if (implied != NULL && !(dialect->is_exact && dialect->has_chosen_model)) {
        algorithms_add(&set, algorithm_named(dialect->registry, implied));
    }
    for (size_t at = 0; at < dialect->unnamed.count && !(dialect->is_exact && set.count > 0);
         at++) {
        if (width == 0 || dialect->unnamed.at[at]->width == width) {
            algorithms_add(&set, dialect->unnamed.at[at]);
        }
    }
    return set;
}

/* Returns whether the digest is one. A tag is never read by what the rest of the list is. */
static bool read_claim(struct entry *entry, const struct algorithms *set) {
    const struct dialect *dialect = entry->dialect;
    const struct format *format = entry->format;
    struct claim *claim = &entry->claim;
    claim_read(claim, entry->digest, set,
               dialect->is_exact && format->bit == TAG ? HEX_ONLY : format->forms);
    claim->is_exact = dialect->is_exact;
    claim->is_number &= format->bit != TAG;
    if (claim->is_number && dialect->numbers == NUMBERS_DECIMAL) {
        claim_read(claim, entry->digest, set, DECIMAL_ONLY);
    }
    if (claim->certainty == NOT_A_DIGEST || !dialect->is_exact) {
        return claim->certainty != NOT_A_DIGEST;
    }
    const bool has_prefix = claim->digest.form == FORM_HEX && count_hex_digits(entry->digest) == 0;
    const bool may_be_decimal =
        claim->digest.form == FORM_DECIMAL || dialect->numbers == NUMBERS_UNKNOWN;
    return (claim->is_number && may_be_decimal) || (claim->certainty == CERTAIN && !has_prefix);
}

/* A decimal beside one blank may be cksum's, and base64 without its padding may be any word. An
 * empty file's decimal is 0. */
static enum fit fit_with_digest(const struct entry *entry) {
    const struct claim *claim = &entry->claim;
    const bool has_one_blank = entry->format->bit & (SFV | ONE_BLANK);
    const bool is_long = (int)text_length(entry->digest) + 1 >= HEX_DIGITS(claim->digest.width);
    const bool is_sure_number = claim->is_number && (is_long || claim->decimal == 0);
    const bool is_unpadded = claim->digest.form == FORM_BASE64 && claim->certainty < CERTAIN;
    if (entry->fit == LABELLED || (is_sure_number && !has_one_blank) ||
        (claim->certainty >= LIKELY && !is_unpadded)) {
        return entry->fit;
    }
    if (entry->format->bit == DIGEST_FIRST && claim->certainty == LIKELY) {
        return SURE;
    }
    return has_one_blank ? WEAK : SHORT_DIGEST;
}

/* For a line that a tag or a header claims. Words before a "(" are no tag. */
static const char *labelled_fault(const struct entry *entry, const struct algorithms *set) {
    if (set->count == 0) {
        const char *label = copy_text(entry->label);
        return strchr(label, ' ') == NULL || starts_with(label, "width=") ? algorithm_fault(label)
                                                                          : NULL;
    }
    if (entry->fault != NULL || text_length(entry->written_name) == 0) {
        return or_else(entry->fault, "the name is empty");
    }
    return formatted("the checksum is not %d hexadecimal digits of %s%s",
                     HEX_DIGITS(set->at[0]->width), set->at[0]->label,
                     entry->claim.is_exact ? "" : ", or its base64");
}

/* Without the blanks, quotes and "*" that people and other tools add, and with "/" for "\". It is
 * NULL if there are none of those. */
static const char *tidied(const struct entry *entry) {
    struct text name = entry->written_name;
    if (entry->format != &tag_format && !entry->is_quoted) {
        name = text_trimmed(name);
        name.begin += text_length(name) > 1 && *name.begin == '*';
        if (text_length(name) > 2 && *name.begin == '"' && name.end[-1] == '"') {
            name = (struct text){name.begin + 1, name.end - 1};
        }
    }
    const bool has_backslash = strchr(entry->name, '\\') && !strchr(FOLDER_SEPARATORS, '\\');
    const bool is_changed = has_backslash || text_length(name) != strlen(entry->name);
    return is_changed && text_length(name) > 0 ? replaced(copy_text(name), "\\", "/") : NULL;
}

/* A line that `sum` could have written for the name as it stands means that name. */
static void set_name(struct entry *entry, const char *line) {
    const char *written = entry->name = copy_text(entry->written_name);
    entry->other_name = tidied(entry);
    if (entry->other_name == NULL || entry->dialect->is_exact) {
        return;
    }
    const char *again = entry->format->write(entry);
    const bool lacks_guard = is_same(again, joined("./", line)) && !strchr(" \t*", *line);
    entry->is_tidied = !is_same(again, line) && !lacks_guard;
    if (entry->is_tidied) {
        entry->name = entry->other_name;
        entry->other_name = written;
    }
}

void read_as(const struct format *format, const char *line, const struct dialect *dialect,
             struct entry *entry) {
    const char *first = line + strspn(line, " \t");
    *entry = (struct entry){format, .dialect = dialect, .has_no_escapes = dialect->has_no_escapes};
    const bool is_escaped = *first == '\\' && !dialect->has_no_escapes &&
                            !(format->bit & (TABLES | CKSUM)) && unescaped(first + 1) != NULL;
    entry->fit = format->split(text_of(is_escaped ? first + 1 : line), entry);
    if (entry->fit == NO_FIT) {
        return;
    }
    const struct algorithms set = algorithms_of(entry);
    /* A name in cksum's format may start with a line end. */
    const bool has_name = text_length(entry->written_name) > 0 || format->bit == CKSUM;
    if (entry->fault == NULL && set.count > 0 && has_name && read_claim(entry, &set)) {
        entry->fit = fit_with_digest(entry);
        entry->name = is_escaped ? unescaped(copy_text(entry->written_name)) : NULL;
        if (entry->name == NULL) {
            set_name(entry, line);
        }
    } else {
        const bool is_claimed = entry->fit == LABELLED && format->bit & (TAG | dialect->seen);
        entry->fault = is_claimed ? labelled_fault(entry, &set) : NULL;
        entry->fit = NO_FIT;
    }
}

const char *line_fault(const char *line, const struct dialect *dialect) {
    const struct text text = text_trimmed(text_of(line + (*line == '\\')));
    const struct algorithms *set = &dialect->unnamed;
    if (digest_certainty(text, set) == CERTAIN) {
        return "a checksum with no file name; --expect compares a file with it";
    }
    return or_else(or_else(digest_fault(first_word(text), set), digest_fault(last_word(text), set)),
                   "not 'CHECKSUM  NAME', 'MODEL (NAME) = CHECKSUM' or 'NAME CRC32' "
                   "with a valid checksum");
}

bool is_beside_list(const struct format *format, const struct dialect *dialect) {
    return format->bit & BESIDE_LIST || (dialect->is_sfv && format != &table_format);
}
