#include "options.h"

#include "io/file.h"
#include "suggest.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <hotloop/backend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SHORT_OPTIONS[] = ":a:f:j:C:T:rqwzh";

/* Letters that aren't in SHORT_OPTIONS only identify. The last two keep abbreviations working that
 * newer options would make ambiguous. */
static const struct option known[] = {
    {"algorithm", required_argument, NULL, 'a'},
    {"format", required_argument, NULL, 'f'},
    {"jobs", required_argument, NULL, 'j'},
    {"recursive", no_argument, NULL, 'r'},
    {"quiet", no_argument, NULL, 'q'},
    {"help", no_argument, NULL, 'h'},
    {"backend", required_argument, NULL, 'B'},
    {"s3-parts", required_argument, NULL, 'S'},
    {"ignore-missing", no_argument, NULL, 'I'},
    {"directory", required_argument, NULL, 'C'},
    {"files-from", required_argument, NULL, 'T'},
    {"exclude", required_argument, NULL, 'X'},
    {"zero", no_argument, NULL, 'z'},
    {"null", no_argument, NULL, 'z'},
    {"update", required_argument, NULL, 'U'},
    {"unlisted", required_argument, NULL, 'L'},
    {"expect", required_argument, NULL, 'E'},
    {"embedded", no_argument, NULL, 'M'},
    {"status", no_argument, NULL, 'Q'},
    {"strict", no_argument, NULL, 'R'},
    {"warn", no_argument, NULL, 'w'},
    {"f", required_argument, NULL, 'f'},
    {"s", required_argument, NULL, 'S'},
    {NULL, 0, NULL, 0},
};

/* A number with at most one of `units`, each 1024 times the one before, which "B" or "iB" may
 * follow. It is 0 for anything else. */
static uint64_t parse_count(const char *text, const char *units) {
    char *end;
    errno = 0;
    const uint64_t count = strtoull(text, &end, 10);
    end += *units != '\0' && *end == ' ';
    const char *unit = *end != '\0' ? strchr(units, toupper((unsigned char)*end)) : NULL;
    const int shift = unit != NULL ? 10 * (int)(unit - units + 1) : 0;
    const char *rest = end + (unit != NULL);
    const bool ends_well = *rest == '\0' || (*units != '\0' && strcasecmp(rest, "B") == 0) ||
                           (unit != NULL && strcasecmp(rest, "iB") == 0);
    const bool is_valid = isdigit((unsigned char)*text) && errno == 0 && ends_well;
    return is_valid && count <= UINT64_MAX >> shift ? count << shift : 0;
}

/* A size beyond any file's is as good as the next, and mustn't be taken for AWS_PART_SIZE. */
static uint64_t parse_part_size(const char *text) {
    const uint64_t size = parse_count(text, "KMGT");
    if (size == 0 && strcmp(text, "auto") != 0) {
        usage_error("--s3-parts takes auto, or a size such as 5242880, 8M or 8MiB, not '%s'", text);
    }
    return size == 0 ? AWS_PART_SIZE : size - (size == AWS_PART_SIZE);
}

static const char *long_name(int letter) {
    const struct option *option = known;
    while (option->val != letter) {
        option++;
    }
    return option->name;
}

static void set_once(const char **setting, int letter, const char *value) {
    if (*setting != NULL) {
        usage_error("--%s can be given only once", long_name(letter));
    }
    *setting = value;
}

static void require_folder(const char *path) {
    struct os_status status;
    const bool is_found = os_status_of_path(path, OS_FOLLOW_LINKS, &status);
    if (!is_found || status.kind != OS_FOLDER) {
        usage_error("-C %s: %s", path, strerror(is_found ? ENOTDIR : errno));
    }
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
        options->algorithms.count = 0;
        algorithms_add_named(&options->algorithms, value);
        if (options->algorithms.count > CHOSEN_MAX) {
            usage_error("-a takes at most %d models", CHOSEN_MAX);
        }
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
        options->part_size = parse_part_size(value);
        break;
    case 'B':
        select_backend(value);
        break;
    case 'C':
        set_once(&options->folder, letter, value);
        require_folder(value);
        break;
    case 'U':
    case 'E':
        set_once(letter == 'U' ? &options->update : &options->expected, letter, value);
        break;
    case 'T':
    case 'X':
    case 'L':
        names_add(letter == 'T'   ? &options->name_files
                  : letter == 'X' ? &options->exclusions
                                  : &options->unlisted,
                  value);
        break;
    default: /* --strict asks for what check always does */
        options->is_recursive |= letter == 'r';
        options->is_quiet |= letter == 'q' || letter == 'Q';
        options->is_silent |= letter == 'Q';
        options->ignores_missing |= letter == 'I';
        options->is_embedded |= letter == 'M';
        options->uses_nul |= letter == 'z';
        options->warns |= letter == 'w';
    }
}

void options_free(struct options *options) {
    names_free(&options->exclusions);
    names_free(&options->name_files);
    names_free(&options->unlisted);
}

bool options_parse(struct options *options, const struct subcommand *command, int argc,
                   char **argv) {
    *options = (struct options){.threads = os_usable_cores()};
    const char *last_word = argv[argc - 1];
    for (int letter; (letter = getopt_long(argc, argv, SHORT_OPTIONS, known, NULL)) != -1;) {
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
