/* The subcommands, and their command lines. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "lists/lists.h"

/* The commands that have options and, but for the last, operands. */
enum { SUM = 1, CHECK = 2, BENCH = 4 };

struct command {
    const char *name, *summary;
    int (*run)(struct settings *settings); /* returns the exit status */
    unsigned bit;                          /* of those above, or 0 */
    const char *intro, *epilogue;          /* the help, before and after the options */
};

int run_sum(struct settings *settings);
int run_check(struct settings *settings);
int run_models(struct settings *settings);
int run_backends(struct settings *settings);
int run_bench(struct settings *settings);

/* From the command line, or from a file's name. Each returns a fault. The claim starts as {0}. */
const char *read_expected(struct claim *claim, const char *text, const struct settings *settings);
const char *read_embedded(struct claim *claim, const char *name, const struct settings *settings);

/* argv[0] is the command's name. It returns false after --help. */
bool parse_options(struct settings *settings, const struct command *command, int argc, char **argv);

/* Ends the program with a message, unless the fault is NULL. */
void refuse_usage(const char *fault);
#define usage_error(...) refuse_usage(formatted(__VA_ARGS__))

#endif
