/* hotloop models, and hotloop backends */
#include "commands/commands.h"

#include <hotloop/backend.h>

int run_models(struct settings *settings) {
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        const char *name = hotloop_catalogue_name(index),
                   *aliases = hotloop_catalogue_aliases(index);
        const struct algorithm *algorithm = algorithm_named(settings->registry, name);
        printf("%-24s  %s check=0x%0*" PRIx64 "%s%s\n", name,
               params_text(hotloop_catalogue_params(index)), HEX_DIGITS(algorithm->width),
               check_value(algorithm->model), *aliases != '\0' ? " aliases=" : "", aliases);
    }
    return EXIT_OK;
}

int run_backends(struct settings *settings) {
    (void)settings;
    for (size_t index = 0; hotloop_backend_at(index) != NULL; index++) {
        puts(hotloop_backend_at(index));
    }
    return EXIT_OK;
}
