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

/* How many bytes a terminal would obey: ASCII's controls, U+0080 to U+009F, those codes as bytes,
 * and the characters that turn text around: U+061C, 200E-200F, 202A-202E and 2066-2069. */
static size_t control_size(const unsigned char *text, bool is_utf8) {
    const unsigned two = (unsigned)text[0] << 8 | text[1],
                   three = two << 8 | (text[1] != 0 ? text[2] : 0);
    if ((two >= 0xc280 && two <= 0xc29f) || two == 0xd89c) {
        return 2;
    }
    if (three == 0xe2808e || three == 0xe2808f || (three >= 0xe280aa && three <= 0xe280ae) ||
        (three >= 0xe281a6 && three <= 0xe281a9)) {
        return 3;
    }
    return (*text < ' ' && *text != '\t') || *text == 0x7f || (!is_utf8 && (*text & 0xe0) == 0x80);
}

static void add_visibly(struct string *shown, const char *text) {
    const bool is_utf8 = is_ascii(text) || os_is_utf8(text_of(text));
    size_t left = 0;
    for (const unsigned char *next = (const unsigned char *)text; *next != '\0'; next++) {
        left = left > 1 ? left - 1 : control_size(next, is_utf8);
        string_format(shown,
                      left == 0       ? "%c"
                      : *next == '\n' ? "\\n"
                      : *next == '\r' ? "\\r"
                                      : "\\x%02x",
                      *next);
    }
}

void print_line(const char *line, size_t length, char end) {
    if (is_muted) {
        return;
    }
    struct string shown = {0};
    if (output_is_terminal) {
        add_visibly(&shown, line);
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
    add_visibly(&shown, message.bytes);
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
