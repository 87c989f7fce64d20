/* Messages, exit codes, and the writes whose failure must not go unnoticed. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/text.h"

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* Call it before any output. */
void report_start(void);

/* From now on, only bad usage is reported. */
void report_mute(void);

/* Prints a line with one write, at once: an interruption loses no result, and processes that share
 * a file don't tear each other's lines. On a terminal, control characters are shown as escapes. */
void print_line(const char *line, size_t length, char end);

/* "hotloop: ..." on stderr, with control characters shown as escapes. */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* The same, with a pointer to the help. It returns EXIT_USAGE. */
PRINTF_LIKE(1) int complain_of_usage(const char *format, ...);

/* Exits if stdout has failed, with a message unless its reader has simply gone. */
void check_output(void);

#endif
