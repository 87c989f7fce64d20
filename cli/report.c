#include "report.h"

#include "io/progress.h"
#include "text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool output_is_terminal;

void report_start(void) {
    static char buffer[256 * 1024];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    output_is_terminal = os_is_terminal(OS_STDOUT);
}

/* Terminals obey ASCII's controls, and U+0080 to U+009F. */
static void add_visibly(struct string *shown, const char *text, size_t length) {
    for (size_t at = 0; at < length; at++) {
        const unsigned char byte = (unsigned char)text[at];
        if (byte == '\n' || byte == '\r') {
            string_append(shown, byte == '\n' ? "\\n" : "\\r");
        } else if ((byte < ' ' && byte != '\t') || byte == 0x7f) {
            string_format(shown, "\\x%02x", byte);
        } else if (byte == 0xc2 && at + 1 < length &&
                   ((unsigned char)text[at + 1] & 0xe0) == 0x80) {
            string_format(shown, "\\xc2\\x%02x", (unsigned char)text[++at]);
        } else {
            string_add(shown, text + at, 1);
        }
    }
}

void print_line(const char *line, size_t length, char end) {
    struct string shown = {0};
    if (output_is_terminal) {
        add_visibly(&shown, line, length);
    }
    progress_hide();
    fwrite(shown.bytes != NULL ? shown.bytes : line, 1, shown.bytes != NULL ? shown.length : length,
           stdout);
    putchar(end);
    fflush(stdout);
    progress_allow();
    check_output();
    free(shown.bytes);
}

static void print_message(const char *format, va_list arguments) {
    struct string message = {0}, shown = {0};
    string_vformat(&message, format, arguments);
    string_append(&shown, "hotloop: ");
    add_visibly(&shown, message.bytes, message.length);
    string_append(&shown, "\n");
    progress_hide();
    fputs(shown.bytes, stderr);
    fflush(stderr);
    progress_allow();
    free(message.bytes);
    free(shown.bytes);
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

void usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    fputs("Try 'hotloop --help'.\n", stderr);
    exit(EXIT_USAGE);
}

/* _Exit, because other threads may still be reading. */
static _Noreturn void give_up(const char *what, const char *cause) {
    progress_hide();
    fprintf(stderr, "hotloop: %s%s\n", what, cause);
    fflush(stderr);
    _Exit(EXIT_FAILED);
}

void check_output(void) {
    if (ferror(stdout)) {
        if (errno == EPIPE) {
            _Exit(EXIT_FAILED);
        }
        give_up("cannot write the output: ", strerror(errno));
    }
}

void *allocated(void *memory) {
    if (memory == NULL) {
        give_up("out of memory", "");
    }
    return memory;
}
