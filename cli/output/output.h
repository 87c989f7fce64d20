/* Results, messages, progress and exit codes. Any thread may print. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "os/os.h"

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

void report_start(void);
void report_mute(void); /* from now on, only bad usage is reported */
void report_end(void);  /* it exits if stdout has failed */

/* A line is written whole, so that processes which share a file don't tear each other's, and within
 * a moment, so that an interruption loses no result. A terminal gets it visibly. */
void print_line(const char *line, char end);

/* "hotloop: ..." on stderr, visibly, and after bad usage with a pointer to the help. */
void print_message(const char *message, bool is_of_usage);
#define complain(...) print_message(formatted(__VA_ARGS__), false)

/* If stderr is a terminal, it shows the bytes read and the speed, after the first second. */
void progress_start(void);
void progress_add(uint64_t bytes);

/* The text with escapes for its control characters. */
const char *visibly(const char *text);

#endif
