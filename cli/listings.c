/* hotloop models, and hotloop backends */
#include "algorithm.h"
#include "options.h"
#include "report.h"

#include <hotloop/backend.h>
#include <inttypes.h>
#include <stdio.h>

static int run_models(const struct options *options) {
    (void)options;
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        const char *name = hotloop_catalogue_name(index);
        const char *aliases = hotloop_catalogue_aliases(index);
        struct algorithm algorithm = algorithm_or_exit(name);
        char params[PARAMS_TEXT_MAX];
        params_write(hotloop_catalogue_params(index), params);
        printf("%-24s  %s check=0x%0*" PRIx64 "%s%s\n", name, params, hex_digits(algorithm.width),
               check_value(algorithm.model), *aliases != '\0' ? " aliases=" : "", aliases);
        algorithm_close(&algorithm);
    }
    return EXIT_OK;
}

const struct subcommand models_command = {
    .name = "models",
    .summary = "list the CRCs that have names",
    .help = "usage: hotloop models\n"
            "Lists each model's name, parameters, CRC of \"123456789\" and aliases.\n"
            "-a takes any name or alias, in either case and with any punctuation.\n",
    .accepts = "",
    .run = run_models,
};

static int run_backends(const struct options *options) {
    (void)options;
    for (size_t index = 0; hotloop_backend_at(index) != NULL; index++) {
        puts(hotloop_backend_at(index));
    }
    return EXIT_OK;
}

const struct subcommand backends_command = {
    .name = "backends",
    .summary = "list the backends that this CPU can run",
    .help = "usage: hotloop backends\nLists the backends that this CPU can run, best first.\n",
    .accepts = "",
    .run = run_backends,
};
