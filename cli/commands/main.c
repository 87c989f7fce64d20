#include "commands/commands.h"

static const struct command commands[] = {
    {"sum", "print the checksums of files", run_sum, SUM,
     "usage: hotloop sum [OPTION...] [FILE...]\n"
     "Prints each file's checksum. No FILE, or -, is standard input.\n\n",
     "\nExits with 1 if a file could not be read, and 2 on bad usage.\n"},
    {"check", "verify files against checksum lists, or against one value", run_check, CHECK,
     "usage: hotloop check [OPTION...] [LIST...]\n"
     "Verifies hex, base64, tag, SFV, cksum and CSV lists. No LIST is standard input.\n"
     "SFV names are relative to their list's folder; others, to the current one.\n\n",
     "\nExits with 0 only if all was understood and matched; 2 on bad usage; else 1.\n"},
    {"models", "list the CRCs that have names", run_models, 0,
     "usage: hotloop models\n"
     "Lists each model's name, parameters, CRC of \"123456789\" and aliases.\n",
     "-a takes any name or alias, in either case and with any punctuation.\n"},
    {"backends", "list the backends that this CPU can run", run_backends, 0,
     "usage: hotloop backends\n", "Lists the backends that this CPU can run, best first.\n"},
    {"bench", "measure each backend on this CPU", run_bench, BENCH,
     "usage: hotloop bench [-a MODEL]\n"
     "Measures each backend and tuning in GB/s on one core, cached and from memory.\n"
     "Then names the CPU, the backend chosen and any that beats it, as a report.\n\n",
     ""},
};

static const char *command_name(size_t index) {
    return index < LENGTH(commands) ? commands[index].name : NULL;
}

static int run(struct settings *settings, int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : NULL;
    if (argc > 2 && is_same(word, "help") && !is_same(argv[2], "help")) {
        return run(settings, 3, (char *[]){argv[0], argv[2], "--help", NULL});
    }
    if (word == NULL || is_same(word, "help") || is_same(word, "--help") || is_same(word, "-h")) {
        FILE *stream = word != NULL ? stdout : stderr;
        fputs("usage: hotloop COMMAND [OPTION...] [FILE...]\n\n", stream);
        for (size_t index = 0; index < LENGTH(commands); index++) {
            fprintf(stream, "  %-10s%s\n", commands[index].name, commands[index].summary);
        }
        fputs("\n'hotloop COMMAND --help' has the options, and 'hotloop --version' the version.\n",
              stream);
        return word != NULL ? EXIT_OK : EXIT_USAGE;
    }
    if (is_same(word, "--version")) {
        printf("hotloop %s\n", hotloop_version());
        return EXIT_OK;
    }
    for (const struct command *command = commands; command != commands + LENGTH(commands);
         command++) {
        if (is_same(word, command->name)) {
            return parse_options(settings, command, argc - 1, argv + 1) ? command->run(settings)
                                                                        : EXIT_OK;
        }
    }
    usage_error("unknown command '%s'; nearest: %s", word, nearest(word, command_name));
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    struct registry registry = {0};
    struct settings settings = {.registry = &registry, .threads = os_usable_cores()};
    argv = os_start(&argc, argv);
    report_start();
    const int status = argv != NULL ? run(&settings, argc, argv) : EXIT_FAILED;
    report_end();
    names_keep(&settings.files.exclusions, 0);
    names_keep(&settings.files.name_files, 0);
    names_keep(&settings.unlisted, 0);
    registry_free(&registry);
    return status;
}
