/* hotloop check */
#include "inputs.h"
#include "lists/census.h"
#include "lists/list.h"
#include "verify.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

static struct {
    const struct options *options;
    struct claims expected;
    uint64_t bad_lines, unlisted, other_faults;
} check;

static void finish_files(void) {
    (void)verify_finish();
}

static void refuse(const char *name, const char *cause) {
    finish_files();
    check.other_faults++;
    if (!check.options->is_silent) {
        complain("%s: %s", name, cause);
    }
}

/* ---- Lists ---- */

static void check_entry(const struct target *target) {
    if (check.options->unlisted.count > 0 && target->exists && target->path != NULL) {
        census_add(target->path);
    }
    verify(target, &target->reading->claims);
}

static void check_list(const char *name, const char *path, int error) {
    (void)path, (void)error;
    struct list list = {
        .options = check.options, .visit = check_entry, .finish_visits = finish_files};
    const uint64_t missing_before = verify_finish().missing;
    if (!list_open(&list, name)) {
        refuse(name, strerror(errno));
    } else {
        list_read(&list);
        if (list.entries == 0 && !list.is_unreadable) {
            refuse(list.name, "no checksums found");
        } else if (list.entries > 0 && verify_finish().missing - missing_before == list.entries) {
            refuse(list.name, "no file was verified");
        }
        check.bad_lines += list.bad_lines;
        check.other_faults += list.is_unreadable;
        if (check.options->unlisted.count > 0) {
            census_add_list(name);
        }
    }
    list_close(&list);
}

static void report_if_unlisted(const char *name, const char *path, int error) {
    struct os_status status;
    if (error != 0 || path == NULL || !os_status_of_path(path, OS_KEEP_LINKS, &status)) {
        refuse(name, strerror(error != 0 ? error : path == NULL ? ENOTDIR : errno));
    } else if (census_add(path)) {
        check.unlisted++;
        print_verdict(name, "UNLISTED");
    }
}

/* -C and --exclude are for the files, not for the lists. */
static bool check_lists(const struct options *options) {
    const struct options lists = {.operands = options->operands,
                                  .name_files = options->name_files,
                                  .uses_nul = options->uses_nul};
    const bool has_all_names = each_input(&lists, check_list, finish_files);
    for (size_t index = 0; index < options->unlisted.count; index++) {
        const struct options tree = {.operands = (char *[]){options->unlisted.at[index], NULL},
                                     .folder = options->folder,
                                     .exclusions = options->exclusions,
                                     .is_recursive = true};
        each_input(&tree, report_if_unlisted, finish_files);
    }
    return has_all_names;
}

/* ---- A CRC on the command line, or in the file's name ---- */

/* It may have been copied with its quotes. */
static void read_expected(const struct options *options) {
    struct algorithms algorithms = bare_algorithms(&options->algorithms);
    struct text value = text_of(options->expected + strspn(options->expected, " \t\"'"));
    while (value.end != value.begin && strchr(" \t\r\n\"'", value.end[-1]) != NULL) {
        value.end--;
    }
    claims_add(&check.expected, value, &algorithms, ANY_FORM, true);
    if (options->algorithms.count == 0) {
        const struct algorithms cksum = {1, {algorithm_kept(LABEL_CKSUM)}};
        claims_add(&check.expected, value, &cksum, DECIMAL_ONLY, true);
    }
    char cause[CAUSE_MAX];
    if (check.expected.count == 0) {
        usage_error("--expect '%s': %s", options->expected,
                    explain_digest(value, &algorithms, cause)
                        ? cause
                        : "not a CRC in hex, base64 or decimal");
    }
}

static void check_expected(const char *name, const char *path, int error) {
    (void)error;
    verify(&(struct target){.name = (char *)name, .path = (char *)path}, &check.expected);
}

/* Any word of the name that is a whole CRC in hex may be the one. CRC-32 is the custom. */
static void check_embedded(const char *name, const char *path, int error) {
    (void)error;
    struct algorithms algorithms = {0};
    struct claims claims = {0};
    if (check.options->algorithms.count == 0) {
        algorithms_add(&algorithms, algorithm_kept(LABEL_CRC32));
    }
    add_usual(&algorithms, &check.options->algorithms, 0);
    for (struct text word = {NULL, base_name(name)}; *word.end != '\0';
         word.end += *word.end != '\0') {
        for (word.begin = word.end; isalnum((unsigned char)*word.end);) {
            word.end++;
        }
        claims_add(&claims, word, &algorithms, HEX_ONLY, false);
    }
    if (claims.certainty != CERTAIN) {
        refuse(name, "its name has no CRC, such as [CBF43926]");
    } else {
        verify(&(struct target){.name = (char *)name, .path = (char *)path}, &claims);
    }
}

/* ---- The command ---- */

static int summarize(struct verdicts verdicts) {
    const uint64_t faults = verdicts.mismatched + verdicts.unreadable + check.bad_lines +
                            check.unlisted + check.other_faults;
    const struct {
        uint64_t count;
        const char *what;
    } others[] = {
        {verdicts.unreadable, "could not be read"},
        {verdicts.missing, "missing and ignored"},
        {check.unlisted, "unlisted"},
        {check.bad_lines, check.bad_lines == 1 ? "line not understood" : "lines not understood"}};
    struct string text = {0};
    string_format(&text, "%" PRIu64 " OK, %" PRIu64 " FAILED", verdicts.matched,
                  verdicts.mismatched);
    for (size_t index = 0; index < LENGTH(others); index++) {
        if (others[index].count > 0) {
            string_format(&text, ", %" PRIu64 " %s", others[index].count, others[index].what);
        }
    }
    const bool has_passed = faults == 0 && verdicts.matched > 0;
    if (!check.options->is_silent && (!has_passed || !check.options->is_quiet)) {
        complain("%s%s", text.bytes, faults == 0 && !has_passed ? "; no file was verified" : "");
    }
    free(text.bytes);
    return has_passed ? EXIT_OK : EXIT_FAILED;
}

static int run_check(const struct options *options) {
    const int modes =
        (options->expected != NULL) + options->is_embedded + (options->unlisted.count > 0);
    if (modes > 1) {
        usage_error("--expect, --embedded and --unlisted don't go together");
    }
    if (modes == 0 && options->exclusions.count > 0) {
        usage_error("every file that a list names is checked; --exclude is for --unlisted");
    }
    if (options->is_embedded && !has_inputs(options)) {
        usage_error("--embedded takes the files to check");
    }
    check.options = options;
    if (options->expected != NULL) {
        read_expected(options);
    }
    verify_start(options);
    const bool has_all_names =
        options->expected != NULL ? each_input(options, check_expected, finish_files)
        : options->is_embedded    ? each_input(options, check_embedded, finish_files)
                                  : check_lists(options);
    check.other_faults += !has_all_names;
    const struct verdicts verdicts = verify_finish();
    verify_stop();
    return summarize(verdicts);
}

const struct subcommand check_command = {
    .name = "check",
    .summary = "verify files against checksum lists, or against one value",
    .help = "usage: hotloop check [OPTION...] [LIST...]\n"
            "Verifies hex, base64, tag, SFV, cksum and CSV lists. No LIST is standard input.\n"
            "SFV names are relative to their list's folder; others, to the current one.\n\n"
            "      --expect VALUE     the operands are files, and VALUE their CRC in any form\n"
            "      --embedded         the operands are files with a CRC in their names\n"
            "      --unlisted DIR     also fail for files in DIR that no list names,\n"
            "      --exclude GLOB     except for those that match\n"
            "  -a, --algorithm MODEL  for lines that name none; without it, any usual one\n"
            "      --s3-parts SIZE    a part size to try for S3 composites, besides whole MiB\n"
            "      --ignore-missing   skip files that don't exist under any spelling\n"
            "  -q, --quiet            print only failures; --status prints nothing\n"
            "  -w, --warn             report every bad line; --strict is always on\n" //
    HELP_SHARED "\nExits with 0 only if every line was understood, every file matched, and each\n"
            "list had one; with 2 on bad usage, and otherwise with 1.\n",
    .accepts = "ajqwzBCEILMQRSTX",
    .takes_operands = true,
    .run = run_check,
};
