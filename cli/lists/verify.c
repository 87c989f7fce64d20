#include "lists/lists.h"

/* What one line says. Lines in a row that give one file different CRCs share a read. */
struct expectation {
    const char *name, *path, *doubt;
    const char *group; /* if the line names no model: its format's own, or "" */
    struct expectation *next;
    struct claim claim;
};

/* As in sha256sum, a name is escaped only if it would break the line. */
void print_verdict(const char *name, const char *verdict) {
    print_line(line_with_name("", name, verdict, strpbrk(name, "\n\r") == NULL), '\n');
}

/* A list's verdicts keep one shape. So if a file matches as anything but its format's default, that
 * goes to stderr, once for each run of such files. */
static void report_match(struct verifier *verifier, const struct expectation *expected,
                         struct match match) {
    const struct algorithms *algorithms = &expected->claim.algorithms;
    const bool is_default = match.algorithm == algorithms->at[0] && match.form != FORM_COMPOSITE &&
                            match.form != FORM_AZURE &&
                            (match.algorithm->width == 32 || algorithms->count == 1);
    const bool is_described = verifier->settings->expected != NULL;
    print_verdict(expected->name,
                  is_described ? joined(": OK (", describe_match(match), ")") : ": OK");
    if (!is_default && !is_described && !is_same(describe_match(match), verifier->last_note)) {
        keep(&verifier->last_note, describe_match(match));
        complain("%s matched as %s", expected->name, verifier->last_note);
    }
}

/* A tool writes a list in one model, so a line that matches as another may be chance. Formats that
 * have a model of their own are compared among themselves. */
static void compare_models(struct verifier *verifier, const struct expectation *expected,
                           const char *found) {
    const char *first = map_find(&verifier->first_models, expected->group);
    if (first == NULL) {
        *map_place(&verifier->first_models, expected->group) = (void *)found;
    } else if (first != found && !verifier->has_mixed_models) {
        complain("%s matched as %s, but an earlier line as %s; --exact takes one model",
                 expected->name, found, first);
        verifier->has_mixed_models = true;
    }
}

/* -a may be what is wrong. That is worth one more read, of the first file that fails. */
static void try_usual_algorithms(struct algorithms *usual, const struct expectation *expected) {
    struct claim others = expected->claim;
    others.algorithms.count = 0;
    for (size_t index = 0; index < usual->count; index++) {
        if (usual->at[index]->width == others.digest.width &&
            !algorithms_have(&expected->claim.algorithms, usual->at[index])) {
            algorithms_add(&others.algorithms, usual->at[index]);
        }
    }
    if (others.algorithms.count == 0) {
        return;
    }
    usual->count = 0;
    const struct algorithm *found = read_and_match(expected->path, &others, 0).algorithm;
    if (found != NULL) {
        complain("%s matches as %s: pass -a %s", expected->name, found->label,
                 found->width == 32 ? letters_of(text_of(found->label)) : found->label);
    }
}

static void explain_mismatch(struct verifier *verifier, const struct file *file,
                             const struct expectation *expected) {
    struct claim claim = expected->claim;
    claim.tries_decimal = true;
    if (claim.digest.form == FORM_COMPOSITE) {
        complain(
            claim.is_exact
                ? "%s: with --exact, --s3-parts must give that composite's part size"
                : "%s: no part size of whole MiB gives that composite; --s3-parts tries another",
            expected->name);
    } else if (claim_match(&claim, &file->sums).algorithm != NULL) {
        complain("%s would match if its digest were decimal; -f decimal says so", expected->name);
    } else if (claim.short_digits > 0) {
        complain("%s: the checksum has %zu digits where %d are expected; if it is another CRC, -a "
                 "sets the model",
                 expected->name, claim.short_digits, HEX_DIGITS(claim.digest.width));
    } else if (expected->group != NULL && !file_is_stream(file)) {
        try_usual_algorithms(&verifier->usual, expected);
    }
}

static void judge(void *context, const struct file *file, void *first) {
    struct verifier *verifier = context;
    const struct expectation *expected = first;
    const struct match match = file_match(file, &expected->claim);
    if (file->error == ENOENT && verifier->settings->ignores_missing && expected->doubt == NULL) {
        verifier->missing++;
    } else if (file->error != 0) {
        const char *but = expected->doubt != NULL ? joined(", but ", expected->doubt) : "";
        verifier->unreadable++;
        complain("%s: %s%s", or_else(expected->path, "-"), file_error_message(file->error), but);
        print_verdict(expected->name, ": FAILED open or read");
    } else if (match.algorithm == NULL) {
        verifier->mismatched++;
        print_verdict(expected->name, ": FAILED");
        explain_mismatch(verifier, file, expected);
    } else {
        verifier->matched++;
        if (!verifier->settings->is_quiet) {
            report_match(verifier, expected, match);
        }
        if (expected->group != NULL && file->sums.size > 0) { /* an empty file fits all */
            compare_models(verifier, expected, match.algorithm->label);
        }
    }
    if (expected->next != NULL) {
        judge(verifier, file, expected->next);
        free(expected->next);
    }
}

/* Standard input that is named again with the same CRC is read again, as `sum - -` did. */
static bool can_share(struct file *file, const char *path, const struct claim *claim) {
    const size_t before = file->sums.count;
    if (claim->algorithms.count == 1 && claim->also.algorithm == NULL &&
        claim->digest.form != FORM_COMPOSITE && is_same(path, file->path)) {
        claim_request(claim, 0, &file->sums);
    }
    return file->sums.count > before;
}

void verify(struct verifier *verifier, const struct target *target, const struct claim *claim) {
    const struct entry *entry = target->entry;
    const uint64_t part_size = verifier->settings->asked.part_size;
    struct expectation made = {target->name, target->path, target->doubt, .claim = *claim};
    if (entry != NULL && text_length(entry->label) == 0) {
        made.group = or_else(entry->format->implied, "");
    }
    struct expectation *expected = packed(&made, sizeof made, 3);
    struct file *file = pool_held(verifier->pool);
    if (file != NULL && can_share(file, target->path, claim)) {
        verifier->last = verifier->last->next = expected;
        file->enough = 0;
        return;
    }
    file = pool_add(verifier->pool, verifier->last = expected);
    file->path = expected->path;
    file->opened = target->status;
    file->is_small = target->exists && target->path != NULL && target->status.kind == OS_FILE &&
                     target->status.size < FILE_BUFFER && part_size == 0 &&
                     claim->digest.parts == 0;
    const bool is_plain = claim->also.algorithm == NULL && claim->digest.form != FORM_DECIMAL;
    file->enough = is_plain ? claim->digest.crc : 0;
    claim_request(claim, part_size, &file->sums);
}

void verify_start(struct verifier *verifier) {
    algorithms_add_named(&verifier->usual, verifier->settings->registry, USUAL_LABELS);
    verifier->pool = pool_create(verifier->settings->threads, judge, verifier);
    progress_start();
}

void verify_end_list(struct verifier *verifier) {
    map_clear(&verifier->first_models, NULL);
    verifier->has_mixed_models = false;
}
