/* A name column and a checksum column, as spreadsheets and cloud stores export them. */
#include "formats/formats.h"

static const char SEPARATORS[] = "\t,;|";

struct cell {
    struct text text;
    bool is_quoted;
};

/* Takes a cell and its separator off the front of the line, whose begin is NULL after the last. */
static struct cell take_cell(struct text *line, char separator) {
    const char *end = line->begin;
    while (end != line->end && *end == ' ') {
        end++;
    }
    const char *opening = end != line->end && *end == '"' ? end : NULL;
    for (bool is_inside = false; end != line->end && (is_inside || *end != separator); end++) {
        is_inside ^= opening != NULL && *end == '"';
    }
    struct cell cell = {{line->begin, end}, false};
    const struct text bare = text_trimmed(cell.text);
    if (opening != NULL && text_length(bare) >= 2 && bare.end[-1] == '"') {
        cell = (struct cell){{bare.begin + 1, bare.end - 1}, true};
    }
    line->begin = end != line->end ? end + 1 : NULL;
    return cell;
}

/* Titles look like "crc32c", "ChecksumCRC64NVME" and "CRC-32 (hex)". Returns the model's name, ""
 * for a checksum's title that names none, or NULL. */
static const char *label_in_title(struct text title, struct registry *registry) {
    if (text_is_among(title, " crc checksum checksumvalue sum hash digest ")) {
        return "";
    }
    while (text_length(title) >= 3 && strncasecmp(title.begin, "crc", 3) != 0) {
        title.begin++;
    }
    for (; text_length(title) > 3; title.end--) {
        if (algorithm_named(registry, copy_text(title)) != NULL) {
            /* "CRC32 checksum" may only seem to start with CRC-32C. */
            const bool is_cut =
                isalpha((unsigned char)title.end[-1]) && islower((unsigned char)*title.end);
            return is_cut ? "" : copy_text(title);
        }
    }
    return NULL;
}

static bool read_titles(struct table *table, struct text line, struct registry *registry) {
    static const char names[] =
        " name file filename filepath path fullname key object objectname objectkey blob ";
    bool has_name = false, has_digest = false;
    for (; line.begin != NULL; table->columns++) {
        const struct text title = text_trimmed(take_cell(&line, table->separator).text);
        const bool fits = text_length(title) < sizeof table->label;
        const char *label = fits ? label_in_title(title, registry) : NULL;
        if (!has_name && text_is_among(title, names)) {
            has_name = true;
            table->name_column = table->columns;
        } else if (*table->label == '\0' && label != NULL && (!has_digest || *label != '\0')) {
            has_digest = true;
            table->digest_column = table->columns;
            table->is_decimal = text_is_among(last_word(title), " decimal dec ");
            memcpy(table->label, label, strlen(label) + 1);
        }
    }
    return has_name && has_digest;
}

struct table table_of_header(struct text line, struct registry *registry) {
    for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
        struct table found = {.separator = *separator};
        if (strchr(line.begin, *separator) != NULL && read_titles(&found, line, registry)) {
            return found;
        }
    }
    return (struct table){0};
}

bool tables_equal(const struct table *a, const struct table *b) {
    return a->separator == b->separator && a->columns == b->columns &&
           a->name_column == b->name_column && a->digest_column == b->digest_column &&
           is_same(a->label, b->label);
}

bool table_is_filler(const char *line) {
    return line[strspn(line, " \t,;|\"")] == '\0' ||
           (strlen(line) == 5 && strncasecmp(line, "sep=", 4) == 0);
}

/* A row may lack cells after those two, and have more than the header only if they are empty. */
static bool read_row(const struct table *table, struct text line, struct reading *reading) {
    size_t column = 0;
    for (; line.begin != NULL; column++) {
        const struct cell cell = take_cell(&line, table->separator);
        if (column == table->name_column) {
            reading->name = cell.text;
            reading->is_quoted = cell.is_quoted;
        } else if (column == table->digest_column) {
            reading->digest = text_trimmed(cell.text);
        } else if (column >= table->columns && text_length(text_trimmed(cell.text)) > 0) {
            return false;
        }
    }
    return column > table->name_column && column > table->digest_column;
}

/* Without a header there are two columns, and the likelier digest says which is which. */
static bool split(struct text line, struct reading *reading) {
    const struct dialect *dialect = reading->dialect;
    reading->table = dialect->header;
    reading->is_marked = dialect->header.separator != 0;
    if (reading->is_marked) {
        reading->label = text_of(dialect->header.label);
        reading->certainty = CERTAIN;
    }
    enum certainty best = NOT_A_DIGEST;
    for (size_t way = 0; !reading->is_marked && SEPARATORS[way / 2] != '\0'; way++) {
        const struct table table = {SEPARATORS[way / 2], 2, way % 2, 1 - way % 2, "", false};
        if (strchr(line.begin, table.separator) != NULL && read_row(&table, line, reading)) {
            const enum certainty certainty = digest_certainty(reading->digest, &dialect->unnamed);
            reading->table = certainty > best ? table : reading->table;
            best = certainty > best ? certainty : best;
        }
    }
    return reading->table.separator != 0 && read_row(&reading->table, line, reading);
}

static const char *quoted_if_need_be(const char *cell, const char *prefix, char separator) {
    const bool needs_quotes =
        strchr(cell, separator) || strpbrk(cell, "\"\t,;") || strchr(" ;#\\", *cell);
    const char *quote = needs_quotes ? "\"" : "";
    return joined(quote, prefix, replaced(cell, "\"", "\"\""), quote);
}

/* The other cells are empty. "./" keeps a spreadsheet from running a name as a formula. */
static const char *write_line(const struct fields *fields) {
    const struct table *table = &fields->style->table;
    const char *name = fields->name, *digest = fields->digest;
    const bool is_formula = strspn(name + strspn(name, " "), "=+-@\t") > 0;
    name = quoted_if_need_be(name, is_formula ? "./" : "", table->separator);
    digest = quoted_if_need_be(digest, "", table->separator);
    char *line = scratch(strlen(name) + strlen(digest) + table->columns + 1), *end = line;
    for (size_t at = 0; at < table->columns; at++) {
        const char *cell = at == table->name_column     ? name
                           : at == table->digest_column ? digest
                                                        : "";
        end += sprintf(end, "%.*s%s", at > 0, &table->separator, cell);
    }
    return strpbrk(name, "\n\r") == NULL ? line : NULL;
}

/* Under a header, whatever has its separator is a row. */
static bool is_comment(const char *line, const struct reading *reading) {
    if (reading->dialect->header.separator != 0) {
        return strchr(line, reading->dialect->header.separator) == NULL;
    }
    return IS_REMARK(line) ? reading->claim.certainty < CERTAIN
                           : strpbrk(line + strspn(line, "#;"), SEPARATORS) == NULL;
}

const struct format table_format = {
    .split = split,
    .write = write_line,
    .limit = "a table can't hold a name with a line end",
    .is_comment = is_comment,
    .forms = LIST_FORMS,
    .own_forms = LIST_FORMS,
    .dash = DASH_IS_FILE,
    .starts_with_name = true,
};
