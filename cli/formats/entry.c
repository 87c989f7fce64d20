#include "formats/entry.h"

#include "base/names.h"

static const struct format *const formats[] = {FORMATS};

const struct format *format_by_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    for (size_t index = 0; dot != NULL && index < LENGTH(formats); index++) {
        if (formats[index]->extension != NULL && strcasecmp(dot, formats[index]->extension) == 0) {
            return formats[index];
        }
    }
    return NULL;
}

/* ---- From fields to readings ---- */

/* A label settles the algorithm, except that tools give "CRC64" to different ones. */
static bool find_algorithms(struct algorithms *set, const struct reading *reading,
                            const struct dialect *dialect, char cause[CAUSE_MAX]) {
    uint32_t width = reading->format->width;
    if (text_length(reading->label) > 0) {
        char *label = copy_text(reading->label);
        set->at[set->count++] = algorithm_named(dialect->registry, label, cause);
        free(label);
        if (set->at[0] == NULL || dialect->is_exact || !text_is_among(reading->label, "crc64 ")) {
            return set->at[0] != NULL;
        }
        width = 64;
    } else if (reading->format->implied != NULL && !(dialect->is_exact && dialect->has_chosen)) {
        algorithms_add(set, algorithm_known(dialect->registry, reading->format->implied));
    }
    for (size_t index = 0; index < dialect->unnamed.count && !(dialect->is_exact && set->count > 0);
         index++) {
        if (width == 0 || dialect->unnamed.at[index]->width == width) {
            algorithms_add(set, dialect->unnamed.at[index]);
        }
    }
    return set->count > 0;
}

/* A tag is never read by what the rest of the list is. */
static bool interpret(struct reading *reading, const struct dialect *dialect,
                      char cause[CAUSE_MAX]) {
    const struct format *format = reading->format;
    struct algorithms algorithms = {0};
    struct claim *claim = &reading->claim;
    if (text_length(reading->name) == 0 && !format->has_raw_names) {
        return reading->is_marked && because(cause, "the name is empty");
    }
    if (!find_algorithms(&algorithms, reading, dialect, cause)) {
        return false;
    }
    claim_read(claim, reading->digest, &algorithms,
               dialect->is_exact ? format->own_forms : format->forms);
    claim->is_exact = dialect->is_exact;
    claim->is_number &= !format->has_label;
    if (claim->is_number && dialect->numbers == NUMBERS_DECIMAL) {
        claim_read(claim, reading->digest, &algorithms, DECIMAL_ONLY);
    }
    if (claim->certainty == POSSIBLE && claim->digest.form == FORM_DECIMAL && reading->is_marked &&
        (dialect->numbers == NUMBERS_DECIMAL || text_length(reading->digest) > 8)) {
        claim->certainty = LIKELY;
    }
    const bool may_be_decimal = claim->is_number && (claim->digest.form == FORM_DECIMAL ||
                                                     dialect->numbers == NUMBERS_UNKNOWN);
    const bool has_prefix =
        claim->digest.form == FORM_HEX && count_hex_digits(reading->digest) == 0;
    if (dialect->is_exact && !may_be_decimal && (claim->certainty < CERTAIN || has_prefix)) {
        claim->certainty = NOT_A_DIGEST;
    }
    if (claim->certainty == NOT_A_DIGEST && reading->certainty == CERTAIN) {
        because(cause, "the checksum is not %d hexadecimal digits of %s%s",
                hex_digits(algorithms.at[0]->width), algorithms.at[0]->label,
                dialect->is_exact ? "" : ", or its base64");
    }
    reading->certainty = reading->certainty != NOT_A_DIGEST ? reading->certainty : claim->certainty;
    reading->is_marked &= reading->certainty > POSSIBLE;
    return claim->certainty != NOT_A_DIGEST;
}

static int likelihood(const struct reading *reading, const struct dialect *dialect) {
    return reading->certainty == POSSIBLE
               ? 0
               : 16 * reading->is_marked + 8 * reading->format->has_label +
                     4 * (reading->format == dialect->format) + (int)reading->certainty;
}

/* Beside a tag, even one that is faulty, the other formats are far-fetched. */
static void add_readings(struct entry *entry, struct text line, const struct dialect *dialect,
                         bool is_escaped, bool is_doubtful) {
    for (size_t index = 0; index < LENGTH(formats); index++) {
        struct reading *reading = &entry->storage[entry->count];
        memset(reading, 0, sizeof *reading);
        reading->format = formats[index];
        reading->is_escaped = is_escaped;
        if (!reading->format->split(line, dialect, reading)) {
            continue;
        }
        const bool is_valid = interpret(reading, dialect, entry->cause);
        reading->certainty = is_doubtful && !reading->is_marked ? POSSIBLE : reading->certainty;
        is_doubtful |= reading->format->has_label &&
                       (is_valid || first_word(reading->label).end == reading->label.end);
        if (is_valid) {
            size_t place = entry->count++;
            for (; place > 0 &&
                   likelihood(entry->readings[place - 1], dialect) < likelihood(reading, dialect);
                 place--) {
                entry->readings[place] = entry->readings[place - 1];
            }
            entry->readings[place] = reading;
        }
    }
}

/* What follows the backslash of an escaped line, or NULL. */
static const char *escaped_part(const char *line, const struct dialect *dialect) {
    line += strspn(line, " \t");
    return !dialect->has_no_escapes && *line == '\\' && has_valid_escapes(line + 1) ? line + 1
                                                                                    : NULL;
}

void entry_parse(struct entry *entry, const char *line, const struct dialect *dialect) {
    const char *escaped = escaped_part(line, dialect);
    entry->count = 0;
    entry->cause[0] = '\0';
    if (escaped != NULL) {
        add_readings(entry, text_of(escaped), dialect, true, false);
    }
    add_readings(entry, text_of(line), dialect, false, escaped != NULL);
}

bool entry_parse_usual(struct entry *entry, const char *line, const struct dialect *dialect) {
    struct reading *reading = entry->readings[0] = memset(entry->storage, 0, sizeof *reading);
    reading->format = dialect->format;
    entry->count = reading->format != NULL && escaped_part(line, dialect) == NULL &&
                   reading->format->split(text_of(line), dialect, reading) &&
                   (reading->is_marked || reading->format->has_label) &&
                   interpret(reading, dialect, entry->cause) && reading->certainty == CERTAIN;
    return entry->count > 0;
}

bool entry_is_comment(const struct entry *entry, const char *line, const struct dialect *dialect) {
    bool is_comment = true;
    for (size_t index = 0; index < LENGTH(formats); index++) {
        const struct reading *own = NULL;
        for (size_t at = 0; at < entry->count; at++) {
            own = entry->readings[at]->format == formats[index] ? entry->readings[at] : own;
        }
        is_comment &=
            formats[index]->is_comment == NULL || formats[index]->is_comment(line, own, dialect);
    }
    return is_comment;
}

const char *entry_fault(struct entry *entry, const char *line, const struct dialect *dialect) {
    const char *escaped = escaped_part(line, dialect);
    const struct text text = text_trimmed(text_of(escaped != NULL ? escaped : line));
    if (entry->cause[0] != '\0') {
        return entry->cause;
    }
    if (digest_certainty(text, &dialect->unnamed) == CERTAIN) {
        return "a checksum with no file name; --expect compares a file with it";
    }
    if (!explain_digest(first_word(text), &dialect->unnamed, entry->cause) &&
        !explain_digest(last_word(text), &dialect->unnamed, entry->cause)) {
        because(entry->cause, "not 'CHECKSUM  NAME', 'MODEL (NAME) = CHECKSUM' or 'NAME CRC32' "
                              "with a valid checksum");
    }
    return entry->cause;
}

/* ---- From a reading to names ---- */

static struct text tidied(struct text name) {
    struct text tidy = text_trimmed(name);
    tidy.begin += text_length(tidy) > 1 && *tidy.begin == '*';
    if (text_length(tidy) > 2 && *tidy.begin == '"' && tidy.end[-1] == '"') {
        tidy = (struct text){tidy.begin + 1, tidy.end - 1};
    }
    return text_length(tidy) > 0 ? tidy : name;
}

static void undouble_quotes(char *text) {
    for (const char *from = text; (*text = *from++) != '\0'; text++) {
        from += *text == '"' && *from == '"';
    }
}

char *reading_name(const struct reading *reading, enum way way) {
    const bool is_tidy = way == TIDY || way == TIDY_AND_SLASHED;
    const bool is_slashed = way == SLASHED || way == TIDY_AND_SLASHED;
    struct text text =
        is_tidy && !reading->format->has_label ? tidied(reading->name) : reading->name;
    if (way == UNINDENTED && reading->format->is_beside_list) {
        text.begin = text_trimmed(text).begin;
    }
    if (((is_tidy || way == UNINDENTED) && text_length(text) == text_length(reading->name)) ||
        (is_slashed && (reading->is_escaped || !text_has(text, '\\') || text.end[-1] == '\\'))) {
        return NULL;
    }
    char *name = copy_text(text);
    if (reading->is_escaped && has_valid_escapes(name)) {
        unescape(name);
    }
    if (reading->is_quoted) {
        undouble_quotes(name);
    }
    if (is_slashed) {
        use_slashes(name);
    }
    return name;
}
