#include "base/suggest.h"
#include "commands/command.h"

#include <hotloop/base.h>

static const struct command *const commands[] = {&sum_command, &check_command, &models_command,
                                                 &backends_command, &bench_command};

static void print_help(FILE *stream) {
    fputs("usage: hotloop COMMAND [OPTION...] [FILE...]\n\n", stream);
    for (size_t index = 0; index < LENGTH(commands); index++) {
        fprintf(stream, "  %-10s%s\n", commands[index]->name, commands[index]->summary);
    }
    fputs("\n'hotloop COMMAND --help' has the options, and 'hotloop --version' the version.\n",
          stream);
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (argc > 2 && strcmp(argv[1], "help") == 0 && strcmp(argv[2], "help") != 0) {
        return run(3, (char *[]){argv[0], argv[2], "--help", NULL});
    }
    if (strcmp(argv[1], "help") == 0 || strcmp(argv[1], "--help") == 0 ||
        strcmp(argv[1], "-h") == 0) {
        print_help(stdout);
        return EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("hotloop %s\n", hotloop_version());
        return EXIT_OK;
    }
    struct suggestions names = {.typed = argv[1]};
    for (size_t index = 0; index < LENGTH(commands); index++) {
        const struct command *command = commands[index];
        if (strcmp(argv[1], command->name) == 0) {
            return run_with_options(command, argc - 1, argv + 1);
        }
        suggest(&names, command->name, strlen(command->name));
    }
    return complain_of_usage("unknown command '%s'; nearest: %s", argv[1], names.nearest);
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    if (argv == NULL) {
        return EXIT_FAILED;
    }
    report_start();
    const int status = run(argc, argv);
    report_end();
    return status;
}
