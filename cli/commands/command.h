/* The subcommands, and their command lines. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "lists/settings.h"
#include "output/report.h"

struct options {
    struct settings settings;
    const char *expected, *update; /* NULL unless given */
    struct names unlisted;
    bool is_embedded, refreshes;
};

/* The commands that have options and, but for the last, operands. */
enum { SUM = 1, CHECK = 2, BENCH = 4 };

struct command {
    const char *name, *summary;
    const char *intro, *epilogue; /* the help, before and after the options */
    unsigned bit;                 /* of those above, or 0 */
    int (*run)(struct options *options);
};

extern const struct command sum_command, check_command, models_command, backends_command,
    bench_command;

/* Reads the options, runs the command and returns its exit status. argv[0] is its name. */
int run_with_options(const struct command *command, int argc, char **argv);

#define usage_error(...) exit(complain_of_usage(__VA_ARGS__))

#endif
