/* split text|csv BACKEND CHUNK: prints the fields of standard input in hexadecimal. */
#include "splitter.h"

#include <hotloop/backend.h>
#include <stdio.h>
#include <stdlib.h>

static void print_field(void *stream, const uint8_t *data, size_t size, bool ends_row) {
    for (size_t at = 0; at < size; at++) {
        fprintf(stream, "%02x", data[at]);
    }
    fprintf(stream, "%s%c", data == NULL ? "null" : "", ends_row ? '\n' : '|');
}

int main(int argc, char **argv) {
    static uint8_t chunk[65536];
    const size_t size = argc == 4 ? strtoul(argv[3], NULL, 10) : 0;
    if (size == 0 || size > sizeof chunk || hotloop_backend_select(argv[2]) != HOTLOOP_OK) {
        return 2;
    }
    const struct split_format *format = strcmp(argv[1], "csv") == 0 ? &split_csv : &split_text;
    struct splitter splitter;
    splitter_init(&splitter, format, print_field, stdout);
    for (size_t got; (got = fread(chunk, 1, size, stdin)) > 0;) {
        format->feed(&splitter, chunk, got);
    }
    const bool is_whole = format->finish(&splitter);
    fputs(splitter.error, stderr);
    splitter_release(&splitter);
    return !is_whole;
}
