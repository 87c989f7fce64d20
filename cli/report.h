/* Messages, exit codes, and the writes whose failure must not go unnoticed. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "io/os.h"

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(index) __attribute__((format(OS_PRINTF, index, (index) + 1)))

/* "hotloop: ..." on stderr, after what stdout has so far. */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* The same, and exits with EXIT_USAGE. */
PRINTF_LIKE(1) _Noreturn void usage_error(const char *format, ...);

/* Exits with a message if stdout has failed. */
void check_output(void);

/* Exits with a message if an allocation gave NULL; otherwise returns it. */
__attribute__((returns_nonnull)) void *allocated(void *memory);

#endif
