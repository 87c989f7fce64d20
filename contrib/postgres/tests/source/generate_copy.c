/* generate_copy SEED FOLDER: writes files for COPY FROM there, and prints a psql script that loads
 * each and writes it out again with other options. Most files are valid, some have one fault. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CASES = 4000, SERVER_BUFFER = 65536 };

static uint64_t seed;

/* Knuth's linear congruential generator. */
static size_t below(size_t limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(seed >> 33) % limit;
}

#define PICK(array) ((array)[below(sizeof(array) / sizeof((array)[0]))])
#define PICK_BYTE(string) ((string)[below(sizeof(string) - 1)])

/* The last two have a backslash and a bar as second bytes. */
static const struct encoding {
    const char *name, *characters[2];
} encodings[] = {
    {"UTF8", {"\xc3\xa9", "\xe8\xa1\xa8"}}, {"UTF8", {"\xf0\x9f\x98\x80", "\xe3\x83\x9d"}},
    {"LATIN1", {"\xe9", "\xff"}},           {"SJIS", {"\x95\\", "\x83|"}},
    {"GBK", {"\xb1\\", "\x81|"}},
};

struct dialect {
    bool csv;
    char delimiter, quote, escape;
    const char *null;
    const struct encoding *encoding;
};

static struct dialect any_dialect(void) {
    static const char *const nulls[] = {"", "\\N", "NULL", "aa", "a longer marker"};
    struct dialect dialect = {.csv = below(2), .null = PICK(nulls), .encoding = &PICK(encodings)};
    dialect.delimiter = PICK_BYTE(",,\t\t|;\001\b\037Z");
    dialect.quote = PICK_BYTE("\"\"\"\"'$.\\\r");
    dialect.escape = (char)(below(2) ? dialect.quote : PICK_BYTE("\\\\\\\"~n|\n"));
    return dialect;
}

static void print_options(const struct dialect *dialect, const char *more) {
    printf("(ENCODING '%s', DELIMITER E'\\x%02x', NULL '%s'", dialect->encoding->name,
           dialect->delimiter, dialect->null);
    if (dialect->csv) {
        printf(", FORMAT csv, QUOTE E'\\x%02x', ESCAPE E'\\x%02x'%s", dialect->quote,
               dialect->escape, more);
    }
    printf(")");
}

static char data[4 * SERVER_BUFFER];
static size_t size;

static void put(char byte) {
    data[size++] = byte;
}

static void put_all(const char *bytes) {
    while (*bytes != '\0') {
        put(*bytes++);
    }
}

static void put_plain(size_t count) {
    while (count-- > 0) {
        put(PICK_BYTE("aabcx19 N"));
    }
}

static void put_special(const struct dialect *dialect, bool is_quoted) {
    static const char *const escapes[] = {"\\b", "\\f",  "\\n",   "\\r",  "\\t", "\\v", "\\\\",
                                          "\\N", "\\\n", "\\101", "\\7_", "\\8", "\\x", "\\x41"};
    const char choices[] = {dialect->delimiter,
                            dialect->quote,
                            dialect->escape,
                            '\n',
                            '\r',
                            '\\',
                            '.',
                            '\001',
                            '\v',
                            '\016',
                            '\177'};
    const char byte = PICK(choices);
    if (below(5) == 0) {
        put_all(PICK(dialect->encoding->characters));
    } else if (!dialect->csv && below(2)) {
        put_all(PICK(escapes));
    } else if (!dialect->csv) {
        put_all(byte == dialect->delimiter || strchr("\\\r\n", byte) ? "\\" : "");
        put(byte);
    } else if (is_quoted) {
        if (byte == dialect->quote || (byte == dialect->escape && below(8) > 0)) {
            put(dialect->escape);
        }
        put(byte);
    } else if (byte != dialect->delimiter && byte != dialect->quote && !strchr("\r\n", byte)) {
        put(byte);
    }
}

/* Runs of plain bytes come in every length around a word and a vector. */
static void put_field(const struct dialect *dialect) {
    static const size_t longest_runs[] = {1, 2, 4, 12, 40, 140};
    const size_t longest = PICK(longest_runs);
    const bool is_quoted = dialect->csv && below(2);
    const char quote[] = {(char)(is_quoted ? dialect->quote : '\0'), '\0'};
    put_plain(below(20) == 0 ? below(longest) : 0);
    put_all(quote);
    if (below(8) == 0) {
        put_all(below(8) > 0 ? dialect->null : dialect->csv ? "\\." : "\\\\.");
    } else {
        for (size_t specials = below(3) == 0 ? 0 : below(8); specials > 0; specials--) {
            put_plain(below(longest));
            put_special(dialect, is_quoted);
        }
        put_plain(below(longest));
    }
    put_all(quote);
}

static void put_fault(const struct dialect *dialect) {
    static const char *const faults[] = {"\n",    "\r",    "\r\n",    "\\",   "\\.",
                                         "\\.\n", "\\.\r", "\\.\r\n", "\\0_", "\\xff",
                                         "\\377", "\x81",  "\xff"};
    const char bytes[] = {dialect->delimiter, dialect->quote, dialect->escape, '\0'};
    if (below(3) == 0) {
        put(PICK(bytes));
    } else {
        put_all(PICK(faults));
    }
}

/* In some files, a long first field brings the end of the server's buffer to the rows after it. */
static void make_file(const struct dialect *dialect, size_t columns) {
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r"};
    const char *line_end = PICK(line_ends);
    const size_t fields = columns * (1 + below(below(4) == 0 ? 20 : 4));
    const size_t faulty = below(3) == 0 ? below(fields + 1) : SIZE_MAX;
    size = 0;
    put_plain(below(4) == 0 ? SERVER_BUFFER - below(below(2) ? 20 : 200) : 0);
    for (size_t field = 0; field < fields; field++) {
        if (field == faulty) {
            put_plain(below(2) * below(50));
            put_fault(dialect);
        }
        put_field(dialect);
        if ((field + 1) % columns != 0) {
            put(dialect->delimiter);
        } else if (field + 1 < fields || below(4) > 0) {
            put_all(line_end);
        }
    }
    if (faulty == fields) {
        put_fault(dialect);
    }
}

static void print_case(const char *path, const struct dialect *dialect, size_t columns) {
    static const char *const lists[] = {"a", "a, b", "a, b, c"};
    static const char *const extras[] = {"", "", "", ", HEADER", ", FORCE_NULL (a)"};
    const char *list = lists[columns - 1];
    printf("BEGIN;\n%s loaded (%s) FROM '%s' ", below(4) ? "COPY" : "\\copy", list, path);
    print_options(dialect, PICK(extras));
    printf(";\nSELECT md5(loaded::text) FROM loaded;\n");
    for (int count = 0; count < 2; count++) {
        const struct dialect out = count == 0 ? *dialect : any_dialect();
        printf("COPY loaded (%s) TO STDOUT ", list);
        print_options(&out, below(4) ? "" : ", HEADER, FORCE_QUOTE *");
        printf(";\n");
    }
    printf("ROLLBACK;\n");
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    seed = strtoul(argv[1], NULL, 10);
    printf("CREATE TEMP TABLE loaded (a text, b text, c text);\n");
    for (int number = 0; number < CASES; number++) {
        const struct dialect dialect = any_dialect();
        const size_t columns = 1 + below(3);
        char path[4096];
        snprintf(path, sizeof path, "%s/%d", argv[2], number);
        make_file(&dialect, columns);
        FILE *file = fopen(path, "wb");
        if (file == NULL || fwrite(data, 1, size, file) != size || fclose(file) != 0) {
            perror(path);
            exit(1);
        }
        print_case(path, &dialect, columns);
        printf("%s", number % 50 == 0 ? "TRUNCATE loaded;\n" : "");
    }
    return 0;
}
