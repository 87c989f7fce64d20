#include "formats/formats.h"

static const struct format *const formats[] = {FORMATS};

/* A label settles the algorithm, except that tools give "CRC64" to different ones. */
static struct algorithms algorithms_of(const struct reading *reading, struct entry *entry) {
    const struct dialect *dialect = entry->dialect;
    struct algorithms set = {0};
    uint32_t width = reading->format->width;
    if (text_length(reading->label) > 0) {
        set.at[0] = algorithm_named(dialect->registry, copy_text(reading->label));
        set.count = set.at[0] != NULL;
        entry->fault = set.count == 0 ? algorithm_fault(copy_text(reading->label)) : entry->fault;
        if (set.count == 0 || set.at[0]->width != 64 || !text_is_among(reading->label, " crc64 ")) {
            return set;
        }
        width = 64;
    } else if (reading->format->implied != NULL && !(dialect->is_exact && dialect->has_chosen)) {
        algorithms_add_named(&set, dialect->registry, reading->format->implied);
    }
    for (size_t at = 0; at < dialect->unnamed.count && !(dialect->is_exact && set.count > 0);
         at++) {
        if (width == 0 || dialect->unnamed.at[at]->width == width) {
            algorithms_add(&set, dialect->unnamed.at[at]);
        }
    }
    return set;
}

/* Makes a claim of the fields. A tag is never read by what the rest of the list is. */
static bool interpret(struct reading *reading, struct entry *entry) {
    const struct dialect *dialect = entry->dialect;
    const struct format *format = reading->format;
    struct claim *claim = &reading->claim;
    if (text_length(reading->name) == 0 && !format->has_raw_names) {
        entry->fault = reading->is_marked ? "the name is empty" : entry->fault;
        return false;
    }
    const struct algorithms set = algorithms_of(reading, entry);
    if (set.count == 0) {
        return false;
    }
    claim_read(claim, reading->digest, &set, dialect->is_exact ? format->own_forms : format->forms);
    claim->is_exact = dialect->is_exact;
    claim->is_number &= !format->has_label;
    if (claim->is_number && dialect->numbers == NUMBERS_DECIMAL) {
        claim_read(claim, reading->digest, &set, DECIMAL_ONLY);
    }
    const enum form form = claim->digest.form;
    if (claim->certainty == POSSIBLE && form == FORM_DECIMAL && reading->is_marked &&
        (dialect->numbers == NUMBERS_DECIMAL || text_length(reading->digest) > 8)) {
        claim->certainty = LIKELY;
    }
    const bool may_be_decimal =
        claim->is_number && (form == FORM_DECIMAL || dialect->numbers == NUMBERS_UNKNOWN);
    const bool has_prefix = form == FORM_HEX && count_hex_digits(reading->digest) == 0;
    if (dialect->is_exact && !may_be_decimal && (claim->certainty < CERTAIN || has_prefix)) {
        claim->certainty = NOT_A_DIGEST;
    }
    if (claim->certainty == NOT_A_DIGEST && reading->certainty == CERTAIN) {
        entry->fault = formatted("the checksum is not %d hexadecimal digits of %s%s",
                                 HEX_DIGITS(set.at[0]->width), set.at[0]->label,
                                 dialect->is_exact ? "" : ", or its base64");
    }
    reading->certainty = reading->certainty != NOT_A_DIGEST ? reading->certainty : claim->certainty;
    reading->is_marked &= reading->certainty > POSSIBLE;
    return claim->certainty != NOT_A_DIGEST;
}

static int likelihood(const struct reading *reading) {
    const int signs = 16 * reading->is_marked + 8 * reading->format->has_label +
                      4 * (reading->format == reading->dialect->format);
    return reading->certainty == POSSIBLE ? 0 : signs + (int)reading->certainty;
}

/* The line's fields in that format, or NULL. */
static struct reading *split(struct entry *entry, const char *line, const struct format *format) {
    struct reading *reading = scratch(sizeof *reading);
    *reading = (struct reading){entry->dialect, format, .is_escaped = line != entry->line};
    return format->split(text_of(line), reading) ? reading : NULL;
}

/* Beside a tag, even one that is faulty, the other formats are far-fetched. */
static void add_readings(struct entry *entry, const char *line, bool is_doubtful) {
    for (size_t index = 0; line != NULL && index < LENGTH(formats); index++) {
        struct reading *reading = split(entry, line, formats[index]), **place;
        if (reading == NULL) {
            continue;
        }
        const bool is_valid = interpret(reading, entry);
        reading->certainty = is_doubtful && !reading->is_marked ? POSSIBLE : reading->certainty;
        is_doubtful |= reading->format->has_label &&
                       (is_valid || first_word(reading->label).end == reading->label.end);
        if (is_valid) {
            for (place = entry->readings + entry->count++;
                 place != entry->readings && likelihood(place[-1]) < likelihood(reading); place--) {
                *place = place[-1];
            }
            *place = reading;
        }
    }
}

/* What follows the backslash of an escaped line, or NULL. */
static const char *escaped_part(const struct entry *entry) {
    const char *line = entry->line + strspn(entry->line, " \t");
    return !entry->dialect->has_no_escapes && *line++ == '\\' && unescaped(line) ? line : NULL;
}

struct entry entry_parse(const char *line, const struct dialect *dialect) {
    struct entry entry = {line, .dialect = dialect};
    add_readings(&entry, escaped_part(&entry), false);
    add_readings(&entry, line, escaped_part(&entry) != NULL);
    return entry;
}

struct entry entry_parse_usual(const char *line, const struct dialect *dialect) {
    struct entry entry = {line, .dialect = dialect};
    const bool is_plain = dialect->format != NULL && escaped_part(&entry) == NULL;
    struct reading *usual = entry.readings[0] =
        is_plain ? split(&entry, line, dialect->format) : NULL;
    entry.count = usual != NULL && (usual->is_marked || usual->format->has_label) &&
                  interpret(usual, &entry) && usual->certainty == CERTAIN;
    return entry;
}

bool entry_is_comment(const struct entry *entry) {
    const char *line = entry->line + strspn(entry->line, " \t");
    bool is_comment = true;
    for (size_t index = 0; index < LENGTH(formats); index++) {
        const struct reading none = {.dialect = entry->dialect}, *own = &none;
        for (size_t at = 0; at < entry->count; at++) {
            own = entry->readings[at]->format == formats[index] ? entry->readings[at] : own;
        }
        is_comment &= formats[index]->is_comment == NULL || formats[index]->is_comment(line, own);
    }
    return is_comment;
}

const char *entry_fault(const struct entry *entry) {
    const struct text text = text_trimmed(text_of(or_else(escaped_part(entry), entry->line)));
    const struct algorithms *set = &entry->dialect->unnamed;
    const char *fault = digest_certainty(text, set) == CERTAIN
                            ? "a checksum with no file name; --expect compares a file with it"
                            : digest_fault(first_word(text), set);
    return or_else(or_else(entry->fault, or_else(fault, digest_fault(last_word(text), set))),
                   "not 'CHECKSUM  NAME', 'MODEL (NAME) = CHECKSUM' or 'NAME CRC32' "
                   "with a valid checksum");
}

static struct text tidied(struct text name) {
    struct text tidy = text_trimmed(name);
    tidy.begin += text_length(tidy) > 1 && *tidy.begin == '*';
    if (text_length(tidy) > 2 && *tidy.begin == '"' && tidy.end[-1] == '"') {
        tidy = (struct text){tidy.begin + 1, tidy.end - 1};
    }
    return text_length(tidy) > 0 ? tidy : name;
}

const char *reading_name(const struct reading *reading, enum way way) {
    const bool is_tidy = way == TIDY || way == TIDY_AND_SLASHED, is_slashed = way >= SLASHED;
    struct text text = reading->name;
    text = is_tidy && !reading->format->has_label ? tidied(text) : text;
    if (way == UNINDENTED && reading->format->is_beside_list) {
        text.begin = text_trimmed(text).begin;
    }
    const char *name = copy_text(text);
    if (((is_tidy || way == UNINDENTED) && text_length(text) == text_length(reading->name)) ||
        (is_slashed && (reading->is_escaped || !strchr(name, '\\') || text.end[-1] == '\\'))) {
        return NULL;
    }
    name = reading->is_escaped ? or_else(unescaped(name), name) : name;
    name = reading->is_quoted ? replaced(name, "\"\"", "\"") : name;
    return is_slashed ? replaced(name, "\\", "/") : name;
}
