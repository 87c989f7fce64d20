/* The splitter of contrib/postgres, on every backend and for every size of chunk. */
#include "../../contrib/postgres/splitter.h"
#include "support.h"

#include <stdio.h>

#define LONG "a field that is longer than two vectors of the widest scan by some bytes"

static void show_field(void *shown, const uint8_t *data, size_t size, bool ends_row) {
    sprintf(strchr(shown, '\0'), data != NULL ? "[%.*s]" : "null", (int)size, (const char *)data);
    sprintf(strchr(shown, '\0'), "%s", ends_row ? ";" : "");
}

static void check_split(const struct split_format *format, const char *input, const char *wanted) {
    const size_t size = strlen(input);
    uint8_t *end = guarded_bytes(size + 1).end;
    FOR_EACH_BACKEND () {
        for (size_t chunk = 1; chunk <= size + 1; chunk++) {
            char shown[1000] = "";
            struct splitter splitter;
            splitter_init(&splitter, format, show_field, shown);
            for (size_t at = 0; at < size; at += chunk) {
                const size_t part = size - at < chunk ? size - at : chunk;
                const bool fed =
                    format->feed(&splitter, memcpy(end - part, input + at, part), part);
                cr_assert(fed == (splitter.error[0] == '\0'), "the result");
                cr_assert(format->feed(&splitter, NULL, 0) == fed, "an empty chunk");
            }
            cr_assert(format->finish(&splitter) == (splitter.error[0] == '\0'), "the result");
            sprintf(strchr(shown, '\0'), "%s", splitter.error);
            cr_assert(strcmp(shown, wanted) == 0, "in chunks of %zu: %s", chunk, shown);
            splitter_release(&splitter);
        }
    }
}

Test(splitter, text) {
    check_split(&split_text, "", "");
    check_split(&split_text, "1\t" LONG "\t\\N\n\t\n\n", "[1][" LONG "]null;[][];[];");
    check_split(&split_text, "a\\tb\\\\\t\\\\N\tx\\N\\\nz\\\t\n", "[a\tb\\][\\N][xN\nz\t];");
    check_split(&split_text, "\\101\\1011\\x41\\x4g\\xg\\18\\v", "[AA1A\4gxg\0018\v];");
    check_split(&split_text, "a\nb\\", "[a];[b];");
}

Test(splitter, the_first_line_end_sets_the_kind) {
    const struct split_format *const formats[] = {&split_text, &split_csv};
    for (size_t index = 0; index < 2; index++) {
        check_split(formats[index], "a\r\nb\r\nc", "[a];[b];[c];");
        check_split(formats[index], "a\rb\rc\r", "[a];[b];[c];");
        check_split(formats[index], "a\nb\rc\n", "[a];row 2: a carriage return in the data");
        check_split(formats[index], "a\r\nb\rc", "[a];[b];row 2: a carriage return in the data");
        check_split(formats[index], "a\r\nb\n", "[a];row 2: a line feed in the data");
    }
}

Test(splitter, the_end_marker) {
    check_split(&split_text, "a\n\\.\nb\n", "[a];");
    check_split(&split_csv, "a\n\\.\nb\n", "[a];");
    check_split(&split_text, "a\\.\n", "[a];");
    check_split(&split_csv, "a\\.\n\\.b\n\\.", "[a\\.];[\\.b];[\\.];");
    check_split(&split_text, "a\\.b", "row 1: the end marker \\. isn't at the end of its line");
}

Test(splitter, csv) {
    check_split(&split_csv, "1," LONG ",,\"\"\n\\N", "[1][" LONG "]null[];[\\N];");
    check_split(&split_csv, "\"a,\r\n\"\"b\"\"\",c\"d,\"e\r\n\r\n,",
                "[a,\r\n\"b\"][cd,e];null;nullnull;");
    check_split(&split_csv, "\"1\n\"\n2,\"" LONG "\n3\n", "[1\n];[2]row 2: unterminated quote");
}
