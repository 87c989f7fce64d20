#include "lists/verify.h"

#include "output/report.h"

/* What one line says. Lines in a row that give one file different CRCs share a read. */
struct expectation {
    struct expectation *next;
    const char *name, *path, *doubt; /* in the same allocation */
    bool is_unnamed;                 /* it is a line that names no model */
    const char *implied;
    struct claim claim;
};

/* As in sha256sum, a name is escaped only if it would break the line. */
void print_verdict(const char *name, const char *verdict) {
    struct string line = {0};
    add_name(&line, name, strpbrk(name, "\n\r") == NULL);
    string_append(&line, ": ");
    string_append(&line, verdict);
    print_line(line.bytes, line.length, '\n');
    free(line.bytes);
}

/* A list's verdicts keep one shape. So if a file matches as anything but its format's default, that
 * goes to stderr, once for each run of such files. */
static void report_match(struct verifier *verifier, const struct expectation *expected,
                         struct match match) {
    const struct algorithms *algorithms = &expected->claim.algorithms;
    const bool is_default = match.algorithm == algorithms->at[0] && match.form != FORM_COMPOSITE &&
                            match.form != FORM_AZURE &&
                            (match.algorithm->width == 32 || algorithms->count == 1);
    struct string note = {0}, *last = &verifier->last_note;
    if (verifier->describes_matches) {
        string_append(&note, "OK (");
        describe_match(&note, match);
        string_append(&note, ")");
    }
    print_verdict(expected->name, note.bytes != NULL ? note.bytes : "OK");
    if (!is_default && !verifier->describes_matches) {
        describe_match(&note, match);
        if (last->bytes == NULL || strcmp(note.bytes, last->bytes) != 0) {
            complain("%s matched as %s", expected->name, note.bytes);
        }
        last->length = 0;
        string_append(last, note.bytes);
    }
    free(note.bytes);
}

/* A tool writes a list in one model, so a line that matches as another may be chance. Formats that
 * have a model of their own are compared among themselves. */
static void compare_models(struct verifier *verifier, const struct expectation *expected,
                           const struct algorithm *found) {
    const char *group = expected->implied != NULL ? expected->implied : "";
    const struct algorithm *first = map_find(&verifier->first_models, group);
    if (first == NULL) {
        *map_place(&verifier->first_models, group) = (void *)found;
    } else if (first != found && !verifier->has_mixed_models) {
        complain("%s matched as %s, but an earlier line as %s; --exact takes one model",
                 expected->name, found->label, first->label);
        verifier->has_mixed_models = true;
    }
}

/* -a may be what is wrong. That is worth one more read, of the first file that fails. */
static void try_usual_algorithms(struct verifier *verifier, const struct file *file,
                                 const struct expectation *expected) {
    struct claim others = expected->claim;
    others.algorithms.count = 0;
    for (size_t index = 0; index < verifier->usual.count; index++) {
        const struct algorithm *other = verifier->usual.at[index];
        if (other->width == others.digest.width &&
            !algorithms_have(&expected->claim.algorithms, other)) {
            algorithms_add(&others.algorithms, other);
        }
    }
    if (others.algorithms.count == 0 || verifier->has_tried_usual || file_is_stream(file)) {
        return;
    }
    verifier->has_tried_usual = true;
    const struct algorithm *found = file_match(file->path, &others, 0).algorithm;
    if (found != NULL) {
        complain("%s matches as %s: pass -a %s", expected->name, found->label,
                 algorithm_is(found, LABEL_CRC32C)  ? "crc32c"
                 : algorithm_is(found, LABEL_CRC32) ? "crc32"
                                                    : found->label);
    }
}

static void explain_mismatch(struct verifier *verifier, const struct file *file,
                             const struct expectation *expected) {
    struct claim claim = expected->claim;
    claim.tries_decimal = true;
    if (claim.digest.form == FORM_COMPOSITE) {
        complain("%s: %s", expected->name,
                 claim.is_exact
                     ? "with --exact, --s3-parts must give that composite's part size"
                     : "no part size of whole MiB gives that composite; --s3-parts tries another");
    } else if (claim_match(&claim, &file->sums).algorithm != NULL) {
        complain("%s would match if its digest were decimal; -f decimal says so", expected->name);
    } else if (claim.short_digits > 0) {
        complain("%s: the checksum has %zu digits where %d are expected; if it is another CRC, -a "
                 "sets the model",
                 expected->name, claim.short_digits, hex_digits(claim.digest.width));
    } else if (expected->is_unnamed) {
        try_usual_algorithms(verifier, file, expected);
    }
}

static void judge(struct verifier *verifier, const struct file *file,
                  const struct expectation *expected) {
    const struct settings *settings = verifier->settings;
    const struct match match =
        file->error == 0 ? claim_match(&expected->claim, &file->sums) : (struct match){0};
    if (file->error == ENOENT && settings->ignores_missing && expected->doubt == NULL) {
        verifier->missing++;
    } else if (file->error != 0) {
        verifier->unreadable++;
        complain("%s: %s%s%s", expected->path != NULL ? expected->path : "-",
                 file_error_message(file->error), expected->doubt != NULL ? ", but " : "",
                 expected->doubt != NULL ? expected->doubt : "");
        print_verdict(expected->name, "FAILED open or read");
    } else if (match.algorithm == NULL) {
        verifier->mismatched++;
        print_verdict(expected->name, "FAILED");
        explain_mismatch(verifier, file, expected);
    } else {
        verifier->matched++;
        if (!settings->is_quiet) {
            report_match(verifier, expected, match);
        }
        if (expected->is_unnamed && file->sums.size > 0) { /* an empty file fits all */
            compare_models(verifier, expected, match.algorithm);
        }
    }
}

static void judge_all(void *verifier, const struct file *file, void *first) {
    for (const struct expectation *expected = first; expected != NULL; expected = expected->next) {
        judge(verifier, file, expected);
    }
    for (struct expectation *expected = first, *next; expected != NULL; expected = next) {
        next = expected->next;
        free(expected);
    }
}

static void submit_pending(struct verifier *verifier) {
    if (verifier->first != NULL) {
        pool_submit(verifier->pool, &verifier->file, verifier->first);
        verifier->first = NULL;
    }
}

static const char *pack(char **room, const char *text) {
    const size_t size = text != NULL ? strlen(text) + 1 : 0;
    return text != NULL ? memcpy((*room += size) - size, text, size) : NULL;
}

/* Standard input that is named again with the same CRC is read again, as `sum - -` did. */
static bool can_share(struct verifier *verifier, const struct target *target,
                      const struct claim *claim) {
    if (verifier->first == NULL || claim->algorithms.count > 1 || claim->also.algorithm != NULL ||
        claim->digest.form == FORM_COMPOSITE || verifier->file.sums.count == SUMS_MAX ||
        (target->path == NULL) != (verifier->file.path == NULL) ||
        (target->path != NULL && strcmp(target->path, verifier->file.path) != 0)) {
        return false;
    }
    const size_t before = verifier->file.sums.count;
    claim_request(claim, 0, &verifier->file.sums);
    return verifier->file.sums.count > before;
}

void verify(struct verifier *verifier, const struct target *target, const struct claim *claim) {
    const size_t size = strlen(target->name) + (target->path != NULL ? strlen(target->path) : 0) +
                        (target->doubt != NULL ? strlen(target->doubt) : 0);
    struct expectation *expected = allocated(malloc(sizeof *expected + size + 3));
    char *room = (char *)(expected + 1);
    expected->next = NULL;
    expected->name = pack(&room, target->name);
    expected->path = pack(&room, target->path);
    expected->doubt = pack(&room, target->doubt);
    expected->is_unnamed = target->reading != NULL && text_length(target->reading->label) == 0;
    expected->implied = target->reading != NULL ? target->reading->format->implied : NULL;
    expected->claim = *claim;
    if (can_share(verifier, target, claim)) {
        verifier->last->next = expected;
        verifier->file.enough = 0;
    } else {
        submit_pending(verifier);
        verifier->first = expected;
        verifier->file.path = expected->path;
        verifier->file.opened = target->status;
        verifier->file.is_small =
            target->exists && target->path != NULL && target->status.kind == OS_FILE &&
            target->status.size < FILE_BUFFER && verifier->settings->asked.part_size == 0 &&
            claim->digest.parts == 0;
        verifier->file.enough = claim->also.algorithm == NULL && claim->digest.form != FORM_DECIMAL
                                    ? claim->digest.crc
                                    : 0;
        verifier->file.sums.count = 0;
        claim_request(claim, verifier->settings->asked.part_size, &verifier->file.sums);
    }
    verifier->last = expected;
}

void verify_start(struct verifier *verifier) {
    verifier->usual =
        unnamed_algorithms(&(struct settings){.registry = verifier->settings->registry});
    verifier->pool = pool_create(verifier->settings->threads, judge_all, verifier);
    progress_start();
}

void verify_finish(struct verifier *verifier) {
    submit_pending(verifier);
    pool_drain(verifier->pool);
}

void verify_new_list(struct verifier *verifier) {
    verify_finish(verifier);
    map_clear(&verifier->first_models, NULL);
    verifier->has_mixed_models = false;
}

void verify_stop(struct verifier *verifier) {
    verify_new_list(verifier);
    pool_destroy(verifier->pool);
    free(verifier->last_note.bytes);
}
