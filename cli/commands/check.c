/* hotloop check */
#include "commands/commands.h"

struct checker {
    const struct settings *settings;
    struct verifier verifier;
    struct claim expected;
    struct census listed;
    uint64_t bad_lines, unlisted, other_faults;
    bool has_other_digests;
};

static void refuse(struct checker *checker, const char *name, const char *cause) {
    checker->other_faults++;
    complain_after(checker->verifier.pool, "%s: %s", name, cause);
}

static void visit_inputs(struct checker *checker, struct selection selection, input_visit *visit) {
    const bool has_all_names = each_input(&selection, checker->verifier.pool, visit, checker);
    checker->other_faults += !has_all_names;
}

static void check_entry(void *context, const struct target *target) {
    struct checker *checker = context;
    if (checker->settings->unlisted.count > 0 && target->exists && target->path != NULL) {
        census_add(&checker->listed, target->path);
    }
    verify(&checker->verifier, target, &target->entry->claim);
}

static void check_list(void *context, const struct input *input) {
    struct checker *checker = context;
    const uint64_t missing_before = checker->verifier.missing;
    struct source *source = source_open(input->name, checker->verifier.pool);
    if (source == NULL) {
        refuse(checker, input->name, strerror(errno));
        return;
    }
    struct list *list = list_open(checker->settings, input->name, source);
    list_read(list, check_entry, checker);
    verify_end_list(&checker->verifier);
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
    if (checker->settings->unlisted.count > 0) {
        census_add_list(&checker->listed, input->name);
    }
}

static void report_if_unlisted(void *context, const struct input *input) {
    struct checker *checker = context;
    const int error = input->path == NULL ? ENOTDIR : input->error;
    if (error != 0 || !is_there(input->path)) {
        refuse(checker, input->name, strerror(error != 0 ? error : errno));
    } else if (census_add(&checker->listed, input->path)) {
        checker->unlisted++;
        print_verdict(input->name, ": UNLISTED");
    }
}

/* -C and --exclude are for the files, not for the lists. */
static void check_lists(struct checker *checker) {
    struct selection tree = checker->settings->files;
    const struct selection lists = {tree.operands, tree.name_files, .uses_nul = tree.uses_nul};
    visit_inputs(checker, lists, check_list);
    tree.name_files.count = 0;
    tree.is_recursive = true;
    for (size_t index = 0; index < checker->settings->unlisted.count; index++) {
        tree.operands = (char *[]){checker->settings->unlisted.at[index], NULL};
        visit_inputs(checker, tree, report_if_unlisted);
    }
}

/* Its CRC is on the command line, or in its name. */
static void check_file(void *context, const struct input *input) {
    struct checker *checker = context;
    const struct settings *settings = checker->settings;
    struct claim claim = checker->expected;
    const char *name = base_name(input->name);
    const char *fault = settings->is_embedded ? read_embedded(&claim, name, settings) : NULL;
    fault = leaves_folder(settings->files.folder, input->name) ? LEAVES_FOLDER : fault;
    if (fault != NULL) {
        refuse(checker, input->name, fault);
    } else {
        verify(&checker->verifier, &(struct target){input->name, .path = input->path}, &claim);
    }
}

static const char *counted(uint64_t count, const char *what) {
    return count > 0 ? formatted(", %" PRIu64 " %s", count, what) : "";
}

static int summarize(const struct checker *checker) {
    const struct verifier *verdicts = &checker->verifier;
    const uint64_t bad = checker->bad_lines;
    const uint64_t faults = verdicts->mismatched + verdicts->unreadable + bad + checker->unlisted +
                            checker->other_faults;
    const bool has_passed = faults == 0 && verdicts->matched > 0;
    if (!has_passed || !checker->settings->is_quiet) {
        complain("%" PRIu64 " OK, %" PRIu64 " FAILED%s%s%s%s%s", verdicts->matched,
                 verdicts->mismatched, counted(verdicts->unreadable, "could not be read"),
                 counted(verdicts->missing, "missing and ignored"),
                 counted(checker->unlisted, "unlisted"),
                 counted(bad, bad == 1 ? "line not understood" : "lines not understood"),
                 faults == 0 && !has_passed ? "; no file was verified" : "");
    }
    return has_passed ? EXIT_OK : EXIT_FAILED;
}

int run_check(struct settings *settings) {
    struct selection *files = &settings->files;
    const char *expected = settings->expected;
    const int modes = (expected != NULL) + settings->is_embedded + (settings->unlisted.count > 0);
    struct checker checker = {settings, .verifier = {.settings = settings}};
    if (modes > 1) {
        usage_error("--expect, --embedded and --unlisted don't go together");
    } else if (modes == 0 && files->exclusions.count > 0) {
        usage_error("every file that a list names is checked; --exclude is for --unlisted");
    } else if (settings->is_exact && settings->asked.algorithms.count > 1) {
        usage_error("--exact takes one model");
    } else if (settings->is_embedded && !has_inputs(files)) {
        usage_error("--embedded takes the files to check");
    }
    const char *fault =
        expected != NULL ? read_expected(&checker.expected, expected, settings) : NULL;
    refuse_usage(fault != NULL ? formatted("--expect '%s': %s", expected, fault) : NULL);
    files->root = files->folder ? real_name(&checker.listed, join_path(files->folder, "")) : NULL;
    verify_start(&checker.verifier);
    if (expected != NULL || settings->is_embedded) {
        visit_inputs(&checker, *files, check_file);
    } else {
        check_lists(&checker);
    }
    pool_destroy(checker.verifier.pool);
    free(checker.verifier.last_note);
    census_free(&checker.listed);
    return summarize(&checker);
}
