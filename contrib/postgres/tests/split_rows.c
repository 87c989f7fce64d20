/* The splitter alone, with the library's suites: so on every target and backend. Random fields are
 * written in each format and must come back. copy/differential.sh compares it with a server. */
#include "../splitter.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 12, FIELDS = 4, LONGEST = 200 };

struct table {
    struct copy_format format;
    struct {
        bool is_null;
        size_t size;
        char text[LONGEST];
    } fields[ROWS][FIELDS];
    size_t starts[ROWS + 1], inner_lines[ROWS], size;
    bool has_raw_bytes[ROWS];
    char input[ROWS * FIELDS * (4 * LONGEST + 4) + 8];
};

static void put(struct table *table, const char *text) {
    memcpy(table->input + table->size, text, strlen(text));
    table->size += strlen(text);
}

static void put_byte(struct table *table, size_t row, char byte) {
    static const char controls[] = "\b\f\n\r\t\v";
    const char *control = strchr(controls, byte);
    if (table->format.is_csv) {
        if (byte == '"' || byte == table->format.escape) {
            table->input[table->size++] = table->format.escape;
        }
        table->inner_lines[row] += byte == (table->format.is_crlf ? '\r' : '\n');
    } else if (random_below(16) == 0) {
        table->size += (size_t)sprintf(table->input + table->size,
                                       random_below(2) ? "\\%03o" : "\\x%02X", (uint8_t)byte);
        table->has_raw_bytes[row] |= (uint8_t)byte > 127;
        return;
    } else if (control != NULL || byte == '\\' || byte == ',') {
        put(table, "\\");
        byte = (char)(control != NULL && random_below(2) ? "bfnrtv"[control - controls] : byte);
    }
    table->input[table->size++] = byte;
}

static void put_field(struct table *table, size_t row, size_t column) {
    static const char *const alphabets[] = {"ab", "aN\\\",\n\r\t\b\f\v\xe9", "\\", "\"",
                                            "plain text\\\""};
    const char *alphabet = alphabets[random_below(LENGTH(alphabets))];
    const size_t size = random_below(random_below(4) == 0 ? LONGEST : 5);
    table->fields[row][column].size = size;
    table->fields[row][column].is_null = random_below(8) == 0;
    if (table->fields[row][column].is_null) {
        put(table, table->format.null_marker.text);
        return;
    }
    const bool is_quoted = table->format.is_csv && (size == 0 || alphabet != alphabets[0]);
    if (table->format.is_csv && alphabet == alphabets[2] && size > 0 && random_below(2)) {
        memset(table->fields[row][column].text, '\\', size); /* outside quotes, they are data */
        memset(table->input + table->size, '\\', size);
        table->size += size;
        put(table, random_below(2) ? "\"\"" : "");
        return;
    }
    put(table, is_quoted ? "\"" : "");
    for (size_t at = 0; at < size; at++) {
        table->fields[row][column].text[at] = alphabet[random_below(strlen(alphabet))];
        put_byte(table, row, table->fields[row][column].text[at]);
    }
    put(table, is_quoted ? "\"" : "");
}

/* The row `odd`, if there is one, starts with something that isn't for the splitter. */
static void fill(struct table *table, size_t odd) {
    static const char *const oddities[] = {",", "\ra", "\r\r\n\n", "\\."};
    const bool is_csv = random_below(2), is_crlf = random_below(2);
    const struct span marker = is_csv ? (struct span){"", 0} : (struct span){"\\N", 2};
    table->format = (struct copy_format){is_csv,
                                         is_crlf,
                                         ',',
                                         '"',
                                         is_csv && random_below(2) ? '"' : '\\',
                                         marker,
                                         1 + random_below(FIELDS)};
    table->size = 0;
    for (size_t row = 0; row < ROWS; row++) {
        table->starts[row] = table->size;
        table->inner_lines[row] = 0;
        table->has_raw_bytes[row] = false;
        put(table, row == odd ? oddities[random_below(is_csv ? 3 : LENGTH(oddities))] : "");
        for (size_t column = 0; column < table->format.fields; column++) {
            put(table, column > 0 ? "," : "");
            put_field(table, row, column);
        }
        put(table, is_crlf ? "\r\n" : "\n");
    }
    table->starts[ROWS] = table->size;
}

static void check_row(const struct table *table, size_t row, struct split_cursor *cursor) {
    cr_assert(cursor->input != NULL, "the cursor is set");
    const bool has_drops = split_next_has_drops(cursor);
    const struct split_row found = split_next_row(&table->format, cursor);
    const size_t size = table->starts[row + 1] - table->starts[row] - 1 - table->format.is_crlf;
    ASSERT_SAME((size_t)(found.line.text - cursor->input), table->starts[row], "row %zu", row);
    ASSERT_SAME(found.line.size, size, "row %zu", row);
    ASSERT_SAME(found.inner_lines, table->inner_lines[row], "row %zu", row);
    for (size_t column = 0; column < table->format.fields; column++) {
        const struct span field = split_next_field(&table->format, cursor, has_drops);
        ASSERT_SAME(field.text == NULL, table->fields[row][column].is_null, "row %zu", row);
        if (field.text != NULL) {
            ASSERT_SAME(field.size, table->fields[row][column].size, "row %zu", row);
            ASSERT_SAME(memcmp(field.text, table->fields[row][column].text, field.size) == 0, true,
                        "row %zu", row);
        }
    }
    ASSERT_SAME(cursor->has_raw_bytes, table->has_raw_bytes[row], "row %zu", row);
}

/* The padding is line ends, which must not count. */
static struct split_result check_rows(const struct table *table, size_t size, size_t rows) {
    char *input = malloc(size + SPLIT_PADDING);
    void *scratch = malloc(split_scratch_size(size));
    memset(input, '\n', size + SPLIT_PADDING);
    memcpy(input, table->input, size);
    struct split_cursor cursor;
    const struct split_result found = split_rows(&table->format, input, size, scratch, &cursor);
    ASSERT_SAME(found.rows, rows, "%zu bytes", size);
    ASSERT_SAME(found.size, table->starts[rows], "%zu bytes", size);
    for (size_t row = 0; row < rows; row++) {
        check_row(table, row, &cursor);
    }
    free(scratch);
    free(input);
    return found;
}

static struct table table;

Test(splitter, gives_back_the_fields_of_whole_rows) {
    FOR_EACH_BACKEND () {
        for (size_t round = cases(500); round > 0; round--) {
            fill(&table, ROWS);
            cr_assert(!check_rows(&table, table.size, ROWS).is_next_odd, "nothing is odd");
            const size_t rows = random_below(ROWS), start = table.starts[rows];
            const size_t cut = start + random_below(table.starts[rows + 1] - start);
            cr_assert(!check_rows(&table, cut, rows).is_next_odd, "a row is only incomplete");
        }
    }
}

Test(splitter, stops_before_an_odd_row) {
    FOR_EACH_BACKEND () {
        for (size_t round = cases(500); round > 0; round--) {
            const size_t odd = random_below(ROWS);
            fill(&table, odd);
            cr_assert(check_rows(&table, table.size, odd).is_next_odd, "row %zu is odd", odd);
        }
    }
}
