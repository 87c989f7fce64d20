#include "lists/entry.h"

#include "lists/escape.h"

#include <ctype.h>
#include <stdlib.h>

/* ---- The layouts. Each function finds the fields, or returns false. ---- */

static struct text first_word(struct text line) {
    line.begin = text_trimmed(line).begin;
    const char *end = line.begin;
    while (end != line.end && !is_blank(*end)) {
        end++;
    }
    return (struct text){line.begin, end};
}

static struct text last_word(struct text line) {
    line = text_trimmed(line);
    const char *begin = line.end;
    while (begin != line.begin && !is_blank(begin[-1])) {
        begin--;
    }
    return (struct text){begin, line.end};
}

/* The name may hold anything, so it runs from the first "(" to the last ")". */
static bool split_tag(struct text line, const struct dialect *dialect, struct reading *reading) {
    (void)dialect;
    line = text_trimmed(line);
    const char *open = memchr(line.begin, '(', text_length(line)),
               *close = strrchr(line.begin, ')');
    if (open == NULL || close == NULL || close <= open + 1 ||
        !isalpha((unsigned char)*line.begin)) {
        return false;
    }
    const struct text rest = text_trimmed((struct text){close + 1, line.end});
    if (text_length(rest) == 0 || *rest.begin != '=') {
        return false;
    }
    reading->label = text_trimmed((struct text){line.begin, open});
    reading->digest = text_trimmed((struct text){rest.begin + 1, rest.end});
    reading->name = (struct text){open + 1, close};
    return first_word(reading->digest).end == reading->digest.end;
}

/* With no name it is the sum of standard input. */
static bool split_cksum(struct text line, const struct dialect *dialect, struct reading *reading) {
    (void)dialect;
    uint64_t number;
    reading->digest = first_word(line);
    reading->size = first_word((struct text){reading->digest.end, line.end});
    reading->name = reading->size.end == line.end ? text_of("-")
                                                  : (struct text){reading->size.end + 1, line.end};
    return read_decimal(reading->digest, &number) && read_decimal(reading->size, &number);
}

static bool split_sfv(struct text line, const struct dialect *dialect, struct reading *reading) {
    (void)dialect;
    reading->digest = last_word(line);
    if (reading->digest.begin == text_trimmed(line).begin) {
        return false;
    }
    reading->name = (struct text){line.begin, reading->digest.begin - 1};
    return true;
}

static bool split_digest_first(struct text line, const struct dialect *dialect,
                               struct reading *reading) {
    (void)dialect;
    reading->digest = first_word(line);
    if (line.end - reading->digest.end < 2) {
        return false;
    }
    const char *name = reading->digest.end + 1;
    reading->is_marked = line.end - name > 1 && (*name == ' ' || *name == '*');
    reading->name = (struct text){name + reading->is_marked, line.end};
    return true;
}

/* Without a header there are two columns, and the likelier digest says which is which. */
static bool split_row(struct text line, const struct dialect *dialect, struct reading *reading) {
    reading->table = dialect->table;
    reading->is_marked = dialect->table.separator != 0;
    if (reading->is_marked) {
        reading->label = text_of(dialect->table.label);
    }
    enum certainty best = NOT_A_DIGEST;
    for (size_t way = 0; !reading->is_marked && TABLE_SEPARATORS[way / 2] != '\0'; way++) {
        const struct table table = {TABLE_SEPARATORS[way / 2], 2, way % 2, 1 - way % 2, ""};
        if (memchr(line.begin, table.separator, text_length(line)) &&
            table_read_row(&table, line, &reading->name, &reading->digest, &reading->is_quoted)) {
            const struct algorithms algorithms = bare_algorithms(&dialect->chosen);
            claims_clear(&reading->claims);
            claims_add(&reading->claims, reading->digest, &algorithms, ANY_FORM, false);
            reading->table = reading->claims.certainty > best ? table : reading->table;
            best = reading->claims.certainty > best ? reading->claims.certainty : best;
        }
    }
    return reading->table.separator != 0 && table_read_row(&reading->table, line, &reading->name,
                                                           &reading->digest, &reading->is_quoted);
}

static const struct line_format {
    bool (*split)(struct text line, const struct dialect *dialect, struct reading *reading);
    const char *implied; /* the algorithm that it has, whatever -a says */
    unsigned forms;
    uint32_t width; /* of any other algorithm, or 0 */
} formats[LAYOUTS] = {
    [TAG] = {split_tag, NULL, ANY_FORM, 0},
    [CKSUM] = {split_cksum, LABEL_CKSUM, DECIMAL_ONLY, 32},
    [SFV] = {split_sfv, LABEL_CRC32, HEX_ONLY, 0},
    [DIGEST_FIRST] = {split_digest_first, NULL, ANY_FORM, 0},
    [TABLE] = {split_row, NULL, ANY_FORM, 0},
};

/* ---- From fields to readings ---- */

static struct text tidied(struct text name) {
    struct text tidy = text_trimmed(name);
    tidy.begin += text_length(tidy) > 1 && *tidy.begin == '*';
    if (text_length(tidy) > 2 && *tidy.begin == '"' && tidy.end[-1] == '"') {
        tidy = (struct text){tidy.begin + 1, tidy.end - 1};
    }
    return text_length(tidy) > 0 ? tidy : name;
}

/* A label settles the algorithm, except that tools give "CRC64" to different ones. */
static bool find_algorithms(struct algorithms *set, const struct reading *reading,
                            const struct dialect *dialect, char cause[CAUSE_MAX]) {
    const struct line_format *format = &formats[reading->layout];
    if (text_length(reading->label) > 0) {
        const struct algorithm *algorithm = labelled(reading->label, cause);
        if (algorithm == NULL) {
            return false;
        }
        algorithms_add(set, algorithm);
        if (text_is_among(reading->label, "crc64 ")) {
            add_usual(set, &dialect->chosen, 64);
        }
        return true;
    }
    if (format->implied != NULL) {
        algorithms_add(set, algorithm_kept(format->implied));
    }
    add_usual(set, &dialect->chosen, format->width);
    return true;
}

static bool interpret(struct reading *reading, const struct dialect *dialect,
                      char cause[CAUSE_MAX]) {
    struct algorithms algorithms = {0};
    struct claims *claims = &reading->claims;
    const bool is_sure = reading->layout == TAG || (reading->layout == TABLE && reading->is_marked);
    if (text_length(reading->name) == 0 || !find_algorithms(&algorithms, reading, dialect, cause)) {
        return false;
    }
    claims_clear(claims);
    claims_add(claims, reading->digest, &algorithms, formats[reading->layout].forms, is_sure);
    if (claims->count == 0 && is_sure) {
        snprintf(cause, CAUSE_MAX, "the checksum is not %d hexadecimal digits of %s, or its base64",
                 hex_digits(algorithms.at[0]->width), algorithms.at[0]->label);
    }
    reading->certainty = is_sure ? CERTAIN : claims->certainty;
    if (reading->layout == CKSUM) {
        claims->has_size = read_decimal(reading->size, &claims->size);
        const bool is_long = text_length(reading->digest) >= 7 || dialect->layout == CKSUM;
        reading->certainty = is_long || claims->size == 0 ? LIKELY : POSSIBLE;
    }
    reading->is_marked &= reading->certainty > POSSIBLE;
    reading->tidy_name = reading->layout == TAG ? reading->name : tidied(reading->name);
    return claims->count > 0;
}

static int likelihood(const struct reading *reading, const struct dialect *dialect) {
    return reading->certainty == POSSIBLE
               ? 0
               : 16 * reading->is_marked + 8 * (reading->layout == TAG) +
                     4 * (reading->layout == dialect->layout) + (int)reading->certainty;
}

/* Beside a tag, even one that is faulty, the other layouts are far-fetched. */
static void add_readings(struct entry *entry, struct text line, const struct dialect *dialect,
                         bool is_escaped, bool is_doubtful) {
    for (enum layout layout = 0; layout < LAYOUTS; layout++) {
        struct reading *reading = &entry->storage[entry->count];
        memset(reading, 0, offsetof(struct reading, claims));
        reading->layout = layout;
        reading->is_escaped = is_escaped;
        if (!formats[layout].split(line, dialect, reading)) {
            continue;
        }
        const bool is_valid = interpret(reading, dialect, entry->cause);
        reading->certainty = is_doubtful && !reading->is_marked ? POSSIBLE : reading->certainty;
        is_doubtful |= layout == TAG && (is_valid || text_length(first_word(reading->label)) ==
                                                         text_length(reading->label));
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

static void explain(struct text line, const struct dialect *dialect, char cause[CAUSE_MAX]) {
    const struct algorithms algorithms = bare_algorithms(&dialect->chosen);
    struct claims claims;
    claims_clear(&claims);
    claims_add(&claims, text_trimmed(line), &algorithms, ANY_FORM, false);
    if (claims.certainty == CERTAIN) {
        snprintf(cause, CAUSE_MAX,
                 "a checksum with no file name; --expect compares a file with it");
    } else if (!explain_digest(first_word(line), &algorithms, cause) &&
               !explain_digest(last_word(line), &algorithms, cause)) {
        snprintf(cause, CAUSE_MAX,
                 "not 'CHECKSUM  NAME', 'MODEL (NAME) = CHECKSUM' or 'NAME CRC32' with a valid "
                 "checksum");
    }
}

void entry_parse(struct entry *entry, const char *line, const struct dialect *dialect) {
    const char *first = line + strspn(line, " \t");
    const bool is_escaped =
        !dialect->has_no_escapes && *first == '\\' && has_valid_escapes(first + 1);
    entry->count = 0;
    entry->cause[0] = '\0';
    if (is_escaped) {
        add_readings(entry, text_of(first + 1), dialect, true, false);
    }
    add_readings(entry, text_of(line), dialect, false, is_escaped);
    if (entry->cause[0] == '\0' &&
        (entry->count == 0 || entry->readings[0]->certainty == POSSIBLE)) {
        explain(text_of(is_escaped ? first + 1 : line), dialect, entry->cause);
    }
}
