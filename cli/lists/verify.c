#include "lists/verify.h"

#include "output/progress.h"
#include "output/report.h"

/* What one line says. Lines in a row that give one file different CRCs share a read. */
struct expectation {
    struct expectation *next;
    char *name, *path, *doubt;
    struct claims claims;
};

/* As in sha256sum, a name is escaped only if it would break the line. */
void print_verdict(const struct verifier *verifier, const char *name, const char *verdict) {
    struct string line = {0};
    if (verifier->settings->is_silent) {
        return;
    }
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
    const struct claim *claim = match.claim,
                       *last = &expected->claims.at[expected->claims.count - 1];
    const bool is_default = claim == &expected->claims.at[0] &&
                            claim->digest.form != FORM_COMPOSITE &&
                            (claim->algorithm->width == 32 || claim->algorithm == last->algorithm);
    struct string note = {0};
    if (verifier->describes_matches) {
        string_append(&note, "OK (");
        describe_match(&note, match);
        string_append(&note, ")");
        print_verdict(verifier, expected->name, note.bytes);
        free(note.bytes);
        return;
    }
    print_verdict(verifier, expected->name, "OK");
    if (!is_default) {
        describe_match(&note, match);
        if (verifier->last_note.bytes == NULL ||
            strcmp(note.bytes, verifier->last_note.bytes) != 0) {
            complain("%s matched as %s", expected->name, note.bytes);
        }
        free(verifier->last_note.bytes);
        verifier->last_note = note;
    }
}

/* -a may be what is wrong. That is worth one more read, of the first file that fails. */
static void try_usual_algorithms(struct verifier *verifier, const struct file *file,
                                 const struct expectation *expected) {
    const struct claim *claim = &expected->claims.at[0];
    if (verifier->settings->asked.algorithms.count == 0 || verifier->has_tried_usual ||
        file_is_stream(file) || verifier->describes_matches ||
        claim->algorithm != verifier->settings->asked.algorithms.at[0] ||
        claim->digest.form == FORM_COMPOSITE) {
        return;
    }
    verifier->has_tried_usual = true;
    struct claims others = {0};
    struct file again = {.path = file->path};
    for (size_t index = 0; index < verifier->usual.count; index++) {
        const struct algorithm *other = verifier->usual.at[index];
        if (other != claim->algorithm && other->width == claim->algorithm->width) {
            others.at[others.count++] = (struct claim){other, claim->digest};
        }
    }
    claims_request(&others, 0, &again.sums);
    if (others.count > 0) {
        file_read(&again);
    }
    const struct claim *found = again.error == 0 ? claims_match(&others, &again.sums).claim : NULL;
    if (found != NULL) {
        const char *label = found->algorithm->label;
        complain("%s matches as %s: pass -a %s", expected->name, label,
                 strcmp(label, LABEL_CRC32C) == 0  ? "crc32c"
                 : strcmp(label, LABEL_CRC32) == 0 ? "crc32"
                                                   : label);
    }
}

static void explain_mismatch(struct verifier *verifier, const struct file *file,
                             const struct expectation *expected) {
    const struct claims *claims = &expected->claims;
    if (claims->at[0].digest.form == FORM_COMPOSITE) {
        complain("%s: no part size of whole MiB gives that composite; --s3-parts tries another",
                 expected->name);
    } else if (claims->short_digits > 0 &&
               claims->short_digits <= (size_t)hex_digits(claims->at[0].digest.width)) {
        complain("%s: the checksum has %zu digits where %d are expected; if it is another CRC, -a "
                 "sets the model",
                 expected->name, claims->short_digits, hex_digits(claims->at[0].digest.width));
    } else {
        try_usual_algorithms(verifier, file, expected);
    }
}

static void judge(struct verifier *verifier, const struct file *file,
                  const struct expectation *expected) {
    const struct settings *settings = verifier->settings;
    const struct match match =
        file->error == 0 ? claims_match(&expected->claims, &file->sums) : (struct match){0};
    if (file->error == ENOENT && settings->ignores_missing && expected->doubt == NULL) {
        verifier->missing++;
    } else if (file->error != 0) {
        verifier->unreadable++;
        if (!settings->is_silent) {
            complain("%s: %s%s%s", expected->path != NULL ? expected->path : "-",
                     file_error_message(file->error), expected->doubt != NULL ? ", but " : "",
                     expected->doubt != NULL ? expected->doubt : "");
        }
        print_verdict(verifier, expected->name, "FAILED open or read");
    } else if (match.claim == NULL) {
        verifier->mismatched++;
        print_verdict(verifier, expected->name, "FAILED");
        if (!settings->is_silent) {
            explain_mismatch(verifier, file, expected);
        }
    } else {
        verifier->matched++;
        if (!settings->is_quiet) {
            report_match(verifier, expected, match);
        }
    }
}

static void judge_all(void *verifier, const struct file *file, void *first) {
    for (const struct expectation *expected = first; expected != NULL; expected = expected->next) {
        judge(verifier, file, expected);
    }
    for (struct expectation *expected = first, *next; expected != NULL; expected = next) {
        next = expected->next;
        free(expected->name);
        free(expected->path);
        free(expected->doubt);
        free(expected);
    }
}

static void submit_pending(struct verifier *verifier) {
    if (verifier->first != NULL) {
        pool_submit(verifier->pool, &verifier->file, verifier->first);
        verifier->first = NULL;
    }
}

static char *copy_or_null(const char *text) {
    return text != NULL ? copy_string(text) : NULL;
}

/* Standard input that is named again with the same CRC is read again, as `sum - -` did. */
static bool can_share(struct verifier *verifier, const struct target *target,
                      const struct claims *claims) {
    if (verifier->first == NULL || claims->count > 1 ||
        claims->at[0].digest.form == FORM_COMPOSITE || verifier->file.sums.count == SUMS_MAX ||
        (target->path == NULL) != (verifier->file.path == NULL) ||
        (target->path != NULL && strcmp(target->path, verifier->file.path) != 0)) {
        return false;
    }
    const size_t before = verifier->file.sums.count;
    claims_request(claims, 0, &verifier->file.sums);
    return verifier->file.sums.count > before;
}

void verify(struct verifier *verifier, const struct target *target, const struct claims *claims) {
    struct expectation *expected = allocated(malloc(sizeof *expected));
    expected->next = NULL;
    expected->name = copy_or_null(target->name);
    expected->path = copy_or_null(target->path);
    expected->doubt = copy_or_null(target->doubt);
    expected->claims = *claims;
    if (can_share(verifier, target, claims)) {
        verifier->last->next = expected;
    } else {
        submit_pending(verifier);
        verifier->first = expected;
        verifier->file = (struct file){.path = expected->path};
        claims_request(claims, verifier->settings->asked.part_size, &verifier->file.sums);
    }
    verifier->last = expected;
}

void verify_start(struct verifier *verifier) {
    verifier->usual =
        unnamed_algorithms(&(struct settings){.registry = verifier->settings->registry});
    verifier->pool = pool_create(verifier->settings->threads, judge_all, verifier);
    if (!verifier->settings->is_silent) {
        progress_start();
    }
}

void verify_finish(struct verifier *verifier) {
    submit_pending(verifier);
    pool_drain(verifier->pool);
}

void verify_stop(struct verifier *verifier) {
    submit_pending(verifier);
    pool_destroy(verifier->pool);
    free(verifier->last_note.bytes);
    progress_stop();
}
