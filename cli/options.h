/* The command line of a subcommand. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "algorithm.h"
#include "io/names.h"

struct options {
    struct algorithms algorithms;                    /* empty unless given */
    const char *format, *folder, *expected, *update; /* NULL unless given */
    struct names exclusions, name_files, unlisted;
    uint64_t part_size;
    size_t threads;
    bool is_recursive, uses_nul, ignores_missing, is_embedded, is_quiet, is_silent, warns;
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

void options_free(struct options *options);

#define HELP_SHARED                                                                                \
    "  -C, --directory DIR    the files' names are relative to DIR\n"                              \
    "      --files-from FILE  more operands, one a line; - is standard input\n"                    \
    "  -z, --zero             lines end with NUL, and names have no escapes\n"                     \
    "  -j, --jobs N           threads to read with; the default is the usable cores\n"             \
    "      --backend NAME     one of 'hotloop backends', in place of the best\n"

#endif
