#include "report.h"

#include "io/progress.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_message(const char *format, va_list arguments) {
    progress_hide();
    fputs("hotloop: ", stderr);
    vfprintf(stderr, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
    fputc('\n', stderr);
    fflush(stderr);
    progress_allow();
}

void complain(const char *format, ...) {
    fflush(stdout);
    check_output();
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
void check_output(void) {
    if (ferror(stdout)) {
        const char *cause = strerror(errno);
        progress_hide();
        fprintf(stderr, "hotloop: cannot write the output: %s\n", cause);
        fflush(stderr);
        _Exit(EXIT_FAILED);
    }
}

void *allocated(void *memory) {
    if (memory == NULL) {
        complain("out of memory");
        _Exit(EXIT_FAILED);
    }
    return memory;
}
