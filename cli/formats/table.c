/* A name column and a checksum column, as spreadsheets and cloud stores export them. */
#include "formats/formats.h"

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

static const char *content(struct cell cell) {
    return cell.is_quoted ? replaced(copy_text(cell.text), "\"\"", "\"") : copy_text(cell.text);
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

/* 0 if it isn't a title for names, and otherwise the higher, the fuller their paths are. */
static int fullness(struct text title) {
    static const char names[] = " name file filename key object objectname objectkey blob ";
    const int of_name = text_is_among(title, names);
    const int of_path = text_is_among(title, " path filepath pathname relativepath ") ? 2 : of_name;
    return text_is_among(title, " fullname fullpath absolutepath ") ? 3 : of_path;
}

static bool read_titles(struct table *table, struct text line, struct registry *registry) {
    for (int fullest = 0; line.begin != NULL;) {
        const struct text title = text_trimmed(take_cell(&line, table->separator).text);
        const uint32_t column = ++table->columns;
        const bool may_label = text_length(title) < sizeof table->label && *table->label == '\0';
        const char *label = may_label ? label_in_title(title, registry) : NULL;
        const int of_title = fullness(title);
        if (of_title > 0 && table->other_name_column == 0) {
            table->other_name_column = of_title > fullest ? table->name_column : column;
        }
        if (of_title > fullest) {
            fullest = of_title;
            table->name_column = column;
        } else if (text_is_among(title, " folder folderpath dir directory directoryname ")) {
            table->folder_column = column;
        } else if (label != NULL && (table->digest_column == 0 || *label != '\0')) {
            table->digest_column = column;
            table->is_decimal = text_is_among(last_word(title), " decimal dec ");
            memcpy(table->label, label, strlen(label) + 1);
        }
    }
    return table->name_column != 0 && table->digest_column != 0;
}

struct table table_of_header(const char *line, struct registry *registry) {
    for (const char *separator = TABLE_SEPARATORS; *separator != '\0'; separator++) {
        struct table found = {.separator = *separator};
        if (strchr(line, *separator) != NULL && read_titles(&found, text_of(line), registry)) {
            return found;
        }
    }
    return (struct table){0};
}

/* A row may lack cells after its name and digest, and have more than the header if they are empty.
 * A name is completed by a cell that has its folder. A row that an update added has just one. */
static bool read_row(struct text line, struct entry *entry) {
    struct table *table = &entry->table;
    const char *name = "", *other = "", *folder = "";
    uint32_t column = 0;
    while (line.begin != NULL) {
        const struct cell cell = take_cell(&line, table->separator);
        if (++column == table->name_column) {
            name = content(cell);
            entry->is_quoted |= cell.is_quoted;
        } else if (column == table->other_name_column) {
            other = content(cell);
            entry->is_quoted |= cell.is_quoted;
        } else if (column == table->digest_column) {
            entry->digest = text_trimmed(cell.text);
        } else if (column == table->folder_column) {
            folder = content(cell);
        } else if (column > table->columns && text_length(text_trimmed(cell.text)) > 0) {
            return false;
        }
    }
    if (*name != '\0' && *folder != '\0' && strpbrk(name, "/\\") == NULL) {
        name = join_path(folder, name);
    } else if (*name == '\0' && *other != '\0') {
        name = other;
        table->name_column = table->other_name_column;
    } else if (*other != '\0' && is_same(base_name(replaced(other, "\\", "/")), name)) {
        name = other;
    }
    entry->written_name = text_of(name);
    return column >= table->digest_column;
}

static enum fit split_under_header(struct text line, struct entry *entry) {
    entry->table = entry->dialect->header;
    if (entry->table.separator == 0 || strchr(line.begin, entry->table.separator) == NULL) {
        return NO_FIT;
    }
    entry->label = text_of(entry->dialect->header.label);
    entry->fault = read_row(line, entry) ? NULL : "its cells are not those of the header";
    return LABELLED;
}

/* Without a header there are two columns, and the first separator that sets off a digest. */
static enum fit split_in_two(struct text line, struct entry *entry) {
    if (entry->dialect->header.separator != 0) {
        return NO_FIT;
    }
    const uint32_t digest_column = entry->format == &name_crc_format ? 2 : 1;
    for (const char *next = TABLE_SEPARATORS; *next != '\0'; next++) {
        entry->table = (struct table){2, digest_column, 3 - digest_column, .separator = *next};
        if (strchr(line.begin, *next) != NULL && read_row(line, entry) &&
            digest_certainty(entry->digest, &entry->dialect->unnamed) != NOT_A_DIGEST) {
            return SURE;
        }
    }
    return NO_FIT;
}

static const char *quoted_if_need_be(const char *cell, const char *prefix, char separator) {
    const bool needs_quotes =
        strchr(cell, separator) || strpbrk(cell, "\"\t,;") || strchr(" ;#\\", *cell);
    const char *quote = needs_quotes ? "\"" : "";
    return joined(quote, prefix, replaced(cell, "\"", "\"\""), quote);
}

/* The other cells are empty. "./" keeps a spreadsheet from running a name as a formula. */
static const char *write_line(const struct entry *entry) {
    const struct table *table = &entry->table;
    const bool is_formula = strspn(entry->name + strspn(entry->name, " "), "=+-@\t") > 0;
    const char *name = quoted_if_need_be(entry->name, is_formula ? "./" : "", table->separator);
    const char *digest = quoted_if_need_be(copy_text(entry->digest), "", table->separator);
    char *line = scratch(strlen(name) + strlen(digest) + table->columns + 1), *end = line;
    for (uint32_t at = 1; at <= table->columns; at++) {
        const char *cell = at == table->name_column     ? name
                           : at == table->digest_column ? digest
                                                        : "";
        end += sprintf(end, "%.*s%s", at > 1, &table->separator, cell);
    }
    return strpbrk(name, "\n\r") == NULL ? line : NULL;
}

#define FIELDS .write = write_line, .forms = LIST_FORMS
const struct format table_format = {TABLE, split_under_header, FIELDS};
const struct format name_crc_format = {NAME_CRC, split_in_two, .names = {"name,crc"}, FIELDS};
const struct format crc_name_format = {CRC_NAME, split_in_two, .names = {"crc,name"}, FIELDS};
