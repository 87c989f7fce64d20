/* The command line of a subcommand. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct options {
    const char *algorithm, *format; /* NULL unless given */
    uint64_t part_size;
    size_t threads;
    bool recursive, quiet, ignore_missing;
    char **operands; /* ends with NULL */
};

struct subcommand {
    const char *name, *summary, *help;
    const char *accepts; /* the letters in options.c of the options that it takes */
    bool takes_operands;
    int (*run)(const struct options *options);
};

extern const struct subcommand sum_command, check_command, models_command, backends_command,
    bench_command;

/* argv[0] is the subcommand's name. It applies --backend, and returns false after --help. */
bool options_parse(struct options *options, const struct subcommand *command, int argc,
                   char **argv);

#define HELP_SHARED                                                                                \
    "  -j, --jobs N           threads to read with; the default is the usable cores\n"             \
    "      --backend NAME     one of 'hotloop backends', in place of the best\n"

#endif
