/* Results, messages, progress and exit codes. Any thread may print. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/text.h"

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* These go around all output. The second exits if stdout has failed. */
void report_start(void);
void report_end(void);

/* From now on, only bad usage is reported. */
void report_mute(void);

/* A line is written whole, so that processes which share a file don't tear each other's, and within
 * a moment, so that an interruption loses no result. A terminal gets it visibly. */
void print_line(const char *line, size_t length, char end);

/* "hotloop: ..." on stderr, visibly. */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* The same, with a pointer to the help. It returns EXIT_USAGE. */
PRINTF_LIKE(1) int complain_of_usage(const char *format, ...);

/* If stderr is a terminal, it shows the bytes read and the speed, after the first second. */
void progress_start(void);
void progress_add(uint64_t bytes);

/* Adds text with escapes for its control characters. */
void add_visibly(struct string *shown, const char *text);

#endif
