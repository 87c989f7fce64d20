#include "options.h"

#include "report.h"
#include "suggest.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <hotloop/backend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The capitals have no short form. */
static const struct option known[] = {
    {"algorithm", required_argument, NULL, 'a'}, {"format", required_argument, NULL, 'f'},
    {"jobs", required_argument, NULL, 'j'},      {"recursive", no_argument, NULL, 'r'},
    {"quiet", no_argument, NULL, 'q'},           {"help", no_argument, NULL, 'h'},
    {"backend", required_argument, NULL, 'B'},   {"s3-parts", required_argument, NULL, 'S'},
    {"ignore-missing", no_argument, NULL, 'I'},  {NULL, 0, NULL, 0},
};

/* A number with at most one of `units`, each 1024 times the one before; 0 if it is anything else.
 */
static uint64_t parse_count(const char *text, const char *units) {
    char *end;
    errno = 0;
    const uint64_t count = strtoull(text, &end, 10);
    const char *unit = *end != '\0' ? strchr(units, toupper((unsigned char)*end)) : NULL;
    const int shift = unit != NULL ? 10 * (int)(unit - units + 1) : 0;
    const bool is_valid = isdigit((unsigned char)*text) && errno == 0 && end[unit != NULL] == '\0';
    return is_valid && count <= UINT64_MAX >> shift ? count << shift : 0;
}

static void select_backend(const char *name) {
    const hotloop_status status = hotloop_backend_select(name);
    if (status != HOTLOOP_OK) {
        struct suggestions names = {.typed = name};
        for (size_t index = 0; hotloop_backend_at(index) != NULL; index++) {
            suggest(&names, hotloop_backend_at(index), strlen(hotloop_backend_at(index)));
        }
        usage_error("backend '%s': %s; nearest: %s ('hotloop backends' lists all)", name,
                    hotloop_status_message(status), names.nearest);
    }
}

static void apply(struct options *options, int letter, const char *value) {
    uint64_t count;
    switch (letter) {
    case 'a':
        options->algorithm = value;
        break;
    case 'f':
        options->format = value;
        break;
    case 'j':
        count = parse_count(value, "");
        if (count == 0) {
            usage_error("-j takes a number of threads from 1 up, not '%s'", value);
        }
        options->threads = count < SIZE_MAX ? (size_t)count : SIZE_MAX;
        break;
    case 'S':
        options->part_size = parse_count(value, "KMG");
        if (options->part_size == 0) {
            usage_error("--s3-parts takes a size such as 5242880, 8M or 1G, not '%s'", value);
        }
        break;
    case 'B':
        select_backend(value);
        break;
    default:
        options->recursive |= letter == 'r';
        options->quiet |= letter == 'q';
        options->ignore_missing |= letter == 'I';
    }
}

static const char *long_name(int letter) {
    const struct option *option = known;
    while (option->val != letter) {
        option++;
    }
    return option->name;
}

bool options_parse(struct options *options, const struct subcommand *command, int argc,
                   char **argv) {
    *options = (struct options){.threads = os_usable_cores()};
    const char *last_word = argv[argc - 1];
    for (int letter; (letter = getopt_long(argc, argv, ":a:f:j:rqh", known, NULL)) != -1;) {
        if (letter == 'h') {
            fputs(command->help, stdout);
            return false;
        }
        if (letter == ':') {
            /* Only the last word can lack a value. C libraries differ on where optind is now. */
            usage_error("%s needs a value", last_word);
        }
        if (letter == '?' && strncmp(argv[optind - 1], "--", 2) != 0) {
            usage_error("%s has no option -%c", command->name, optopt);
        }
        if (letter == '?') {
            usage_error("%s has no option %s", command->name, argv[optind - 1]);
        }
        if (strchr(command->accepts, letter) == NULL) {
            usage_error("%s has no option --%s", command->name, long_name(letter));
        }
        apply(options, letter, optarg);
    }
    options->operands = argv + optind;
    if (optind < argc && !command->takes_operands) {
        usage_error("%s takes no arguments, but got '%s'", command->name, argv[optind]);
    }
    return true;
}
