#include "output/report.h"

#include "os/os.h"
#include "output/progress.h"
static bool output_is_terminal, is_muted;

void report_mute(void) {
    is_muted = true;
    progress_stop();
}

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
    if (is_muted) {
        return;
    }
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
    if (!is_muted) {
        print_message(format, arguments);
    }
    va_end(arguments);
}

int complain_of_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    fputs("Try 'hotloop --help'.\n", stderr);
    return EXIT_USAGE;
}

/* _Exit, because other threads may still be reading. */
void check_output(void) {
    if (ferror(stdout)) {
        if (errno != EPIPE) {
            complain("cannot write the output: %s", strerror(errno));
        }
        _Exit(EXIT_FAILED);
    }
}
