#include "verify.h"

#include "io/pool.h"
#include "io/progress.h"
#include "lists/escape.h"

#include <errno.h>
#include <stdlib.h>

/* What one line says. Lines in a row that give one file different CRCs share a read. */
struct expectation {
    struct expectation *next;
    char *name, *path, *doubt;
    struct claims claims;
};

static struct {
    const struct options *options;
    struct pool *pool;
    struct verdicts verdicts;
    struct string last_note;
    struct algorithms usual;
    bool has_tried_usual;

    /* A read that the next line may share. */
    struct expectation *first, *last;
    struct file file;
} state;

/* As in sha256sum, a name is escaped only if it would break the line. */
void print_verdict(const char *name, const char *verdict) {
    struct string line = {0};
    if (state.options->is_silent) {
        return;
    }
    if (strpbrk(name, "\n\r") != NULL) {
        string_append(&line, "\\");
        add_escaped(&line, name);
    } else {
        string_append(&line, name);
    }
    string_append(&line, ": ");
    string_append(&line, verdict);
    print_line(line.bytes, line.length, '\n');
    free(line.bytes);
}

/* A list's verdicts keep one shape. So if a file matches as anything but its format's default, that
 * goes to stderr, once for each run of such files. */
static void report_match(const struct expectation *expected, struct match match) {
    const struct claim *claim = match.claim,
                       *last = &expected->claims.at[expected->claims.count - 1];
    const bool is_default = claim == &expected->claims.at[0] &&
                            claim->digest.form != FORM_COMPOSITE &&
                            (claim->algorithm->width == 32 || claim->algorithm == last->algorithm);
    struct string note = {0};
    if (state.options->expected != NULL) {
        string_append(&note, "OK (");
        describe_match(&note, match);
        string_append(&note, ")");
        print_verdict(expected->name, note.bytes);
        free(note.bytes);
        return;
    }
    print_verdict(expected->name, "OK");
    if (!is_default) {
        describe_match(&note, match);
        if (state.last_note.bytes == NULL || strcmp(note.bytes, state.last_note.bytes) != 0) {
            complain("%s matched as %s", expected->name, note.bytes);
        }
        free(state.last_note.bytes);
        state.last_note = note;
    }
}

/* -a may be what is wrong. That is worth one more read, of the first file that fails. */
static void try_usual_algorithms(const struct file *file, const struct expectation *expected) {
    const struct claim *claim = &expected->claims.at[0];
    if (state.options->algorithms.count == 0 || state.has_tried_usual || file_is_stream(file) ||
        state.options->expected != NULL || claim->algorithm != state.options->algorithms.at[0] ||
        claim->digest.form == FORM_COMPOSITE) {
        return;
    }
    state.has_tried_usual = true;
    struct claims others = {0};
    struct file again = {.path = file->path};
    for (size_t index = 0; index < state.usual.count; index++) {
        const struct algorithm *other = state.usual.at[index];
        if (other != claim->algorithm && other->width == claim->algorithm->width) {
            others.at[others.count++] = (struct claim){other, claim->digest};
        }
    }
    claims_request(&others, 0, &again);
    if (others.count > 0) {
        file_read(&again);
    }
    const struct claim *found = again.error == 0 ? claims_match(&others, &again).claim : NULL;
    if (found != NULL) {
        const char *label = found->algorithm->label;
        complain("%s matches as %s: pass -a %s", expected->name, label,
                 strcmp(label, LABEL_CRC32C) == 0  ? "crc32c"
                 : strcmp(label, LABEL_CRC32) == 0 ? "crc32"
                                                   : label);
    }
}

static void explain_mismatch(const struct file *file, const struct expectation *expected) {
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
        try_usual_algorithms(file, expected);
    }
}

static void judge(const struct file *file, const struct expectation *expected) {
    const struct options *options = state.options;
    const struct match match =
        file->error == 0 ? claims_match(&expected->claims, file) : (struct match){0};
    if (file->error == ENOENT && options->ignores_missing && expected->doubt == NULL) {
        state.verdicts.missing++;
    } else if (file->error != 0) {
        state.verdicts.unreadable++;
        if (!options->is_silent) {
            complain("%s: %s%s%s", expected->path != NULL ? expected->path : "-",
                     file_error_message(file->error), expected->doubt != NULL ? ", but " : "",
                     expected->doubt != NULL ? expected->doubt : "");
        }
        print_verdict(expected->name, "FAILED open or read");
    } else if (match.claim == NULL) {
        state.verdicts.mismatched++;
        print_verdict(expected->name, "FAILED");
        if (!options->is_silent) {
            explain_mismatch(file, expected);
        }
    } else {
        state.verdicts.matched++;
        if (!options->is_quiet) {
            report_match(expected, match);
        }
    }
}

static void judge_all(const struct file *file, void *first) {
    for (const struct expectation *expected = first; expected != NULL; expected = expected->next) {
        judge(file, expected);
    }
    file_free_parts(file);
    for (struct expectation *expected = first, *next; expected != NULL; expected = next) {
        next = expected->next;
        free(expected->name);
        free(expected->path);
        free(expected->doubt);
        free(expected);
    }
}

static void submit_pending(void) {
    if (state.first != NULL) {
        pool_submit(state.pool, &state.file, state.first);
        state.first = NULL;
    }
}

static char *copy_or_null(const char *text) {
    return text != NULL ? copy_string(text) : NULL;
}

/* Standard input that is named again with the same CRC is read again, as `sum - -` did. */
static bool can_share(const struct target *target, const struct claims *claims) {
    if (state.first == NULL || claims->count > 1 || claims->at[0].digest.form == FORM_COMPOSITE ||
        state.file.count == SUMS_MAX || (target->path == NULL) != (state.file.path == NULL) ||
        (target->path != NULL && strcmp(target->path, state.file.path) != 0)) {
        return false;
    }
    const size_t before = state.file.count;
    claims_request(claims, 0, &state.file);
    return state.file.count > before;
}

void verify(const struct target *target, const struct claims *claims) {
    struct expectation *expected = allocated(malloc(sizeof *expected));
    expected->next = NULL;
    expected->name = copy_or_null(target->name);
    expected->path = copy_or_null(target->path);
    expected->doubt = copy_or_null(target->doubt);
    expected->claims = *claims;
    if (can_share(target, claims)) {
        state.last->next = expected;
    } else {
        submit_pending();
        state.first = expected;
        state.file = (struct file){.path = expected->path};
        claims_request(claims, state.options->part_size, &state.file);
    }
    state.last = expected;
}

void verify_start(const struct options *options) {
    state.options = options;
    state.usual = bare_algorithms(&(struct algorithms){0});
    state.pool = pool_create(options->threads, judge_all);
    if (!options->is_silent) {
        progress_start();
    }
}

struct verdicts verify_finish(void) {
    submit_pending();
    pool_drain(state.pool);
    return state.verdicts;
}

void verify_stop(void) {
    pool_destroy(state.pool);
    progress_stop();
}
