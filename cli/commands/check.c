/* hotloop check */
#include "commands/command.h"
#include "lists/rewrite.h"
#include "lists/values.h"
#include "lists/verify.h"

struct checker {
    const struct options *options;
    struct verifier verifier;
    struct claim expected;
    struct census listed;
    uint64_t bad_lines, unlisted, other_faults;
    bool has_other_digests;
};

static void finish_files(void *checker) {
    verify_finish(&((struct checker *)checker)->verifier);
}

static void refuse(struct checker *checker, const char *name, const char *cause) {
    finish_files(checker);
    checker->other_faults++;
    complain("%s: %s", name, cause);
}

static void visit_inputs(struct checker *checker, const struct selection *selection,
                         input_visit *visit) {
    const bool has_all_names =
        each_input(selection, visit, (struct receiver){checker, finish_files});
    checker->other_faults += !has_all_names;
}

/* ---- Lists ---- */

static void check_entry(void *context, const struct target *target) {
    struct checker *checker = context;
    if (checker->options->unlisted.count > 0 && target->exists && target->path != NULL) {
        census_add(&checker->listed, target->path);
    }
    verify(&checker->verifier, target, &target->reading->claim);
}

static void check_list(void *context, const struct input *input) {
    struct checker *checker = context;
    verify_new_list(&checker->verifier);
    const uint64_t missing_before = checker->verifier.missing;
    struct list *list = list_open(&checker->options->settings, input->name,
                                  (struct receiver){checker, finish_files});
    if (list == NULL) {
        refuse(checker, input->name, strerror(errno));
        return;
    }
    list_read(list, check_entry);
    if (list->entries == 0 && !list->is_unreadable) {
        refuse(checker, list->name, "no checksums found");
    } else if (list->entries > 0 && checker->verifier.missing - missing_before == list->entries) {
        refuse(checker, list->name, "no file was verified");
    }
    if (list->has_other_digests && !checker->has_other_digests) {
        complain("%s: its digests of other kinds than CRCs weren't checked", list->name);
        checker->has_other_digests = true;
    }
    checker->bad_lines += list->bad_lines;
    checker->other_faults += list->is_unreadable;
    if (checker->options->unlisted.count > 0) {
        census_add_list(&checker->listed, input->name);
    }
    list_close(list);
}

static void report_if_unlisted(void *context, const struct input *input) {
    struct checker *checker = context;
    struct os_status status;
    const int error = input->path == NULL ? ENOTDIR : input->error;
    if (error != 0 || !os_status_of_path(input->path, OS_KEEP_LINKS, &status)) {
        refuse(checker, input->name, strerror(error != 0 ? error : errno));
    } else if (census_add(&checker->listed, input->path)) {
        checker->unlisted++;
        print_verdict(input->name, "UNLISTED");
    }
}

/* -C and --exclude are for the files, not for the lists. */
static void check_lists(struct checker *checker) {
    const struct selection *files = &checker->options->settings.files;
    visit_inputs(
        checker,
        &(struct selection){files->operands, files->name_files, .uses_nul = files->uses_nul},
        check_list);
    for (size_t index = 0; index < checker->options->unlisted.count; index++) {
        struct selection tree = *files;
        tree.operands = (char *[]){checker->options->unlisted.at[index], NULL};
        tree.name_files.count = 0;
        tree.is_recursive = true;
        visit_inputs(checker, &tree, report_if_unlisted);
    }
}

/* ---- A CRC on the command line, or in the file's name ---- */

static void check_file(void *context, const struct input *input) {
    struct checker *checker = context;
    struct claim claim = checker->expected;
    char cause[CAUSE_MAX];
    if (checker->options->is_embedded &&
        !read_embedded(&claim, base_name(input->name), &checker->options->settings, cause)) {
        refuse(checker, input->name, cause);
    } else {
        verify(&checker->verifier,
               &(struct target){.name = (char *)input->name, .path = (char *)input->path}, &claim);
    }
}

/* ---- The command ---- */

static int summarize(const struct checker *checker) {
    const struct verifier *verdicts = &checker->verifier;
    const uint64_t faults = verdicts->mismatched + verdicts->unreadable + checker->bad_lines +
                            checker->unlisted + checker->other_faults;
    const struct {
        uint64_t count;
        const char *what;
    } others[] = {{verdicts->unreadable, "could not be read"},
                  {verdicts->missing, "missing and ignored"},
                  {checker->unlisted, "unlisted"},
                  {checker->bad_lines,
                   checker->bad_lines == 1 ? "line not understood" : "lines not understood"}};
    struct string text = {0};
    string_format(&text, "%" PRIu64 " OK, %" PRIu64 " FAILED", verdicts->matched,
                  verdicts->mismatched);
    for (size_t index = 0; index < LENGTH(others); index++) {
        if (others[index].count > 0) {
            string_format(&text, ", %" PRIu64 " %s", others[index].count, others[index].what);
        }
    }
    const bool has_passed = faults == 0 && verdicts->matched > 0;
    if (!has_passed || !verdicts->settings->is_quiet) {
        complain("%s%s", text.bytes, faults == 0 && !has_passed ? "; no file was verified" : "");
    }
    free(text.bytes);
    return has_passed ? EXIT_OK : EXIT_FAILED;
}

static int run_check(struct options *options) {
    const struct selection *files = &options->settings.files;
    const int modes =
        (options->expected != NULL) + options->is_embedded + (options->unlisted.count > 0);
    if (modes > 1) {
        usage_error("--expect, --embedded and --unlisted don't go together");
    }
    if (modes == 0 && files->exclusions.count > 0) {
        usage_error("every file that a list names is checked; --exclude is for --unlisted");
    }
    if (options->settings.is_exact && options->settings.asked.algorithms.count > 1) {
        usage_error("--exact takes one model");
    }
    if (options->is_embedded && !has_inputs(files)) {
        usage_error("--embedded takes the files to check");
    }
    struct checker checker = {.options = options,
                              .verifier = {.settings = &options->settings,
                                           .describes_matches = options->expected != NULL}};
    char cause[CAUSE_MAX];
    if (options->expected != NULL &&
        !read_expected(&checker.expected, options->expected, &options->settings, cause)) {
        usage_error("--expect '%s': %s", options->expected, cause);
    }
    char *folder = join_path(files->folder != NULL ? files->folder : "", ""),
         *root = real_name(&checker.listed, folder);
    options->settings.files.root = files->folder != NULL ? root : NULL;
    verify_start(&checker.verifier);
    if (options->expected != NULL || options->is_embedded) {
        visit_inputs(&checker, files, check_file);
    } else {
        check_lists(&checker);
    }
    verify_stop(&checker.verifier);
    census_free(&checker.listed);
    free(folder);
    free(root);
    return summarize(&checker);
}

const struct command check_command = {
    .name = "check",
    .summary = "verify files against checksum lists, or against one value",
    .intro = "usage: hotloop check [OPTION...] [LIST...]\n"
             "Verifies hex, base64, tag, SFV, cksum and CSV lists. No LIST is standard input.\n"
             "SFV names are relative to their list's folder; others, to the current one.\n\n",
    .epilogue = "\nExits with 0 only if all was understood and matched; 2 on bad usage; else 1.\n",
    .bit = CHECK,
    .run = run_check,
};
