/* hotloop models, and hotloop backends */
#include "commands/command.h"

#include <hotloop/backend.h>

static int run_models(struct options *options) {
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        const char *name = hotloop_catalogue_name(index);
        const char *aliases = hotloop_catalogue_aliases(index);
        const struct algorithm *algorithm = algorithm_known(options->settings.registry, name);
        char params[PARAMS_TEXT_MAX];
        params_write(hotloop_catalogue_params(index), params);
        printf("%-24s  %s check=0x%0*" PRIx64 "%s%s\n", name, params, hex_digits(algorithm->width),
               check_value(algorithm->model), *aliases != '\0' ? " aliases=" : "", aliases);
    }
    return EXIT_OK;
}

const struct command models_command = {
    .name = "models",
    .summary = "list the CRCs that have names",
    .intro = "usage: hotloop models\n"
             "Lists each model's name, parameters, CRC of \"123456789\" and aliases.\n"
             "-a takes any name or alias, in either case and with any punctuation.\n",
    .run = run_models,
};

static int run_backends(struct options *options) {
    (void)options;
    for (size_t index = 0; hotloop_backend_at(index) != NULL; index++) {
        puts(hotloop_backend_at(index));
    }
    return EXIT_OK;
}

const struct command backends_command = {
    .name = "backends",
    .summary = "list the backends that this CPU can run",
    .intro = "usage: hotloop backends\nLists the backends that this CPU can run, best first.\n",
    .run = run_backends,
};
