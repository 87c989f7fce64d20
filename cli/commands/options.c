#include "commands/commands.h"

#include <getopt.h>
#include <hotloop/backend.h>

/* An option that has a letter goes by that. */
enum { LONG_ONLY = 256, BACKEND, EXCLUDE, S3_PARTS, REFRESH, UPDATE, ONLY_FOR_CHECK };
enum { EMBEDDED = ONLY_FOR_CHECK, EXACTLY, EXPECT, IGNORE_MISSING, STATUS, STRICT, UNLISTED };

/* In the order of the help. An option has a row for each meaning, and one with no help for each
 * other name. The short ones among those keep abbreviations working that newer options would make
 * ambiguous. */
static const struct row {
    int id;
    unsigned commands;
    const char *name, *value, *help;
} rows[] = {
    {EXPECT, CHECK, "expect", "VALUE", "the operands are files, and VALUE their CRC in any form"},
    {EMBEDDED, CHECK, "embedded", NULL, "the operands are files with a CRC in their names"},
    {UNLISTED, CHECK, "unlisted", "DIR", "also fail for files in DIR that no list names,"},
    {EXCLUDE, CHECK, "exclude", "GLOB", "except for those that match"},
    {'a', CHECK, "algorithm", "MODEL", "for lines that name none; without it, any usual one"},
    {'f', CHECK, "format", "FORMAT", "for lines that read two ways: sum's, rhash or name,crc"},
    {S3_PARTS, CHECK, "s3-parts", "SIZE",
     "a part size to try for S3 composites, besides whole MiB"},
    {EXACTLY, CHECK, "exact", NULL, "one model, form and part size, and names as written"},
    {IGNORE_MISSING, CHECK, "ignore-missing", NULL,
     "skip files that don't exist under any spelling"},
    {'q', CHECK, "quiet", NULL, "print only failures; --status prints nothing"},
    {'w', CHECK, "warn", NULL, "report every bad line; --strict is always on"},
    {'a', SUM, "algorithm", "MODEL",
     "crc32c (the default), crc32, crc64-nvme, crc64-xz,\n"
     "pg-legacy, a name from 'hotloop models', several with\n"
     "commas, or parameters: 'width=16 poly=0x1021\n"
     "init=0xffff refin=false refout=false xorout=0'"},
    {'f', SUM, "format", "FORMAT",
     "hex (the default), base64 (as S3 and GCS show it), tag,\n"
     "decimal, sfv (CRC-32) or cksum (as POSIX cksum)"},
    {S3_PARTS, SUM, "s3-parts", "SIZE",
     "S3's composite checksum for parts of SIZE, such as 8MB\n"
     "(1024-based); auto is what the AWS CLI does"},
    {UPDATE, SUM, "update", "LIST", "add to LIST the files that it lacks, in its format"},
    {REFRESH, SUM, "refresh", NULL, "and reread those it has, or drop them if they are gone"},
    {'r', SUM, "recursive", NULL, "the regular files in folders, sorted by name"},
    {EXCLUDE, SUM, "exclude", "GLOB", "leave out the files and folders that match"},
    {'L', SUM | CHECK, "dereference", NULL, "follow the symbolic links in folders"},
    {'C', SUM | CHECK, "directory", "DIR", "the files' names are relative to DIR"},
    {'T', SUM | CHECK, "files-from", "FILE", "more operands, one a line; - is standard input"},
    {'z', SUM | CHECK, "zero", NULL, "lines end with NUL, and names have no escapes"},
    {'j', SUM | CHECK, "jobs", "N", "threads to read with; the default is the usable cores"},
    {BACKEND, SUM | CHECK, "backend", "NAME", "one of 'hotloop backends', in place of the best"},
    {'a', BENCH, "algorithm", "MODEL", "measure this model alone"},
    {'h', 0, "help", NULL, NULL},
    {STATUS, CHECK, "status", NULL, NULL},
    {STRICT, CHECK, "strict", NULL, NULL},
    {'z', 0, "null", NULL, NULL},
    {'C', 0, "d", "DIR", NULL},
    {'r', 0, "r", NULL, NULL},
    {'r', 0, "re", NULL, NULL},
    {'f', 0, "f", "FORMAT", NULL},
    {S3_PARTS, 0, "s", "SIZE", NULL},
};

void refuse_usage(const char *fault) {
    if (fault != NULL) {
        print_message(fault, true);
        exit(EXIT_USAGE);
    }
}

static void print_help(const struct command *command) {
    enum { INDENT = 25 };
    fputs(command->intro, stdout);
    for (const struct row *row = rows; row != rows + LENGTH(rows); row++) {
        if (row->commands & command->bit && row->help != NULL) {
            int column = row->id < LONG_ONLY ? printf("  -%c, ", row->id) : printf("%6s", "");
            column += printf("--%s %s", row->name, row->value != NULL ? row->value : "");
            printf("%*s%s\n", INDENT - column, "",
                   replaced(row->help, "\n", formatted("\n%*s", INDENT, "")));
        }
    }
    fputs(command->epilogue, stdout);
}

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

/* A size beyond any file's is as good as the next, and mustn't be taken for a special one. */
static uint64_t parse_part_size(const char *text) {
    const uint64_t size = parse_count(text, "KMGT");
    if (size == 0 && strcmp(text, "auto") != 0) {
        usage_error("--s3-parts takes auto, or a size such as 5242880, 8M or 8MiB, not '%s'", text);
    }
    return size == 0 ? AWS_PART_SIZE : LEAST(size, INT64_MAX);
}

static const char *existing_folder(const char *path) {
    struct os_status status;
    const bool is_found = os_status_of_path(path, OS_FOLLOW_LINKS, &status);
    if (!is_found || status.kind != OS_FOLDER) {
        usage_error("-C %s: %s", path, strerror(is_found ? ENOTDIR : errno));
    }
    return path;
}

static void select_backend(const char *name) {
    const hotloop_status status = hotloop_backend_select(name);
    if (status != HOTLOOP_OK) {
        usage_error("backend '%s': %s; nearest: %s ('hotloop backends' lists all)", name,
                    hotloop_status_message(status),
                    nearest(name, strchr(name, '/') != NULL ? hotloop_backend_tuning_at
                                                            : hotloop_backend_at));
    }
}

static void apply(struct settings *settings, const struct row *row, const char *value) {
    struct selection *files = &settings->files;
    struct style *asked = &settings->asked;
    const int id = row->id;
    if (id == 'a') {
        asked->algorithms.count = 0;
        refuse_usage(algorithms_add_named(&asked->algorithms, settings->registry, value));
        if (asked->algorithms.count > CHOSEN_MAX) {
            usage_error("-a takes at most %d models", CHOSEN_MAX);
        }
    } else if (id == 'f') {
        refuse_usage(style_set_format(asked, value));
    } else if (id == 'j') {
        if ((settings->threads = (size_t)LEAST(parse_count(value, ""), SIZE_MAX)) == 0) {
            usage_error("-j takes a number of threads from 1 up, not '%s'", value);
        }
    } else if (id == S3_PARTS) {
        asked->part_size = parse_part_size(value);
    } else if (id == STATUS) {
        report_mute();
    } else if (id == BACKEND) {
        select_backend(value);
    } else if (id == 'C' || id == UPDATE || id == EXPECT) {
        const char **once = id == 'C'      ? &files->folder
                            : id == UPDATE ? &settings->update
                                           : &settings->expected;
        refuse_usage(*once != NULL ? joined("--", row->name, " can be given only once") : NULL);
        *once = id == 'C' ? existing_folder(value) : value;
    } else if (id == 'T' || id == EXCLUDE) {
        names_add(id == 'T' ? &files->name_files : &files->exclusions, value);
    } else if (id == UNLISTED) {
        names_add(&settings->unlisted, value);
    }
    /* --strict asks for what check always does. */
    asked->has_no_escapes = files->uses_nul |= id == 'z';
    files->is_recursive |= id == 'r';
    files->follows_links |= id == 'L';
    settings->is_quiet |= id == 'q';
    settings->warns |= id == 'w';
    settings->ignores_missing |= id == IGNORE_MISSING;
    settings->is_exact |= id == EXACTLY;
    settings->refreshes |= id == REFRESH;
    settings->is_embedded |= id == EMBEDDED;
}

/* The command's row for an option, or failing that any other. */
static const struct row *row_for(int id, const struct command *command) {
    const struct row *found = NULL;
    for (const struct row *row = rows; row != rows + LENGTH(rows); row++) {
        found = row->id == id && (found == NULL || row->commands & command->bit) ? row : found;
    }
    return found;
}

bool parse_options(struct settings *settings, const struct command *command, int argc,
                   char **argv) {
    struct option words[LENGTH(rows) + 1] = {{0}}, *word = words;
    char letters[2 * LENGTH(rows) + 2] = ":";
    for (const struct row *row = rows; row != rows + LENGTH(rows); row++) {
        if (row->help == NULL || row == row_for(row->id, command)) {
            *word++ = (struct option){row->name, row->value != NULL, NULL, row->id};
            if (row->id < LONG_ONLY) {
                snprintf(strchr(letters, '\0'), 3, "%c%s", row->id, row->value != NULL ? ":" : "");
            }
        }
    }
    const char *last_word = argv[argc - 1];
    for (int id; (id = getopt_long(argc, argv, letters, words, NULL)) != -1;) {
        const struct row *row = row_for(id, command);
        if (id == 'h') {
            print_help(command);
            return false;
        }
        if (id == ':') {
            /* Only the last word can lack a value. C libraries differ on where optind is now. */
            usage_error("%s needs a value", last_word);
        } else if (row == NULL) {
            const char *given = argv[optind - 1];
            usage_error("%s has no option %s", command->name,
                        starts_with(given, "--") ? given : formatted("-%c", optopt));
        } else if (!(row->commands & command->bit)) {
            usage_error("%s has no option --%s", command->name, row->name);
        } else {
            apply(settings, row, optarg);
        }
    }
    settings->files.operands = argv + optind;
    if (optind < argc && !(command->bit & (SUM | CHECK))) {
        usage_error("%s takes no arguments, but got '%s'", command->name, argv[optind]);
    }
    return true;
}
