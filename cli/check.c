/* hotloop check */
#include "io/names.h"
#include "io/pool.h"
#include "io/progress.h"
#include "lists/escape.h"
#include "lists/lines.h"
#include "lists/locate.h"
#include "options.h"
#include "report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TAGS_KEPT = 8 };

struct tag {
    char *label;
    struct algorithm algorithm;
};

static struct {
    const struct options *options;
    struct pool *pool;
    struct algorithm bare, crc32, crc32c;
    struct tag tags[TAGS_KEPT];
    size_t tag_count;
    uint64_t matched, mismatched, unreadable, missing, bad_lines, bad_lists;
    bool has_tried_other;
} check;

struct expectation {
    char *name, *path;
    uint64_t crc;
};

/* A bare 32-bit digest doesn't say which of the two common CRCs it is. */
static void try_other_algorithm(const struct file *file, const struct expectation *expected) {
    const bool is_crc32c = algorithm_is(file->algorithm, LABEL_CRC32C);
    if (check.has_tried_other || file->algorithm != &check.bare || file_is_stream(file) ||
        !(is_crc32c || algorithm_is(file->algorithm, LABEL_CRC32))) {
        return;
    }
    check.has_tried_other = true;
    struct file again = {.path = file->path, .algorithm = is_crc32c ? &check.crc32 : &check.crc32c};
    uint8_t *buffer = allocated(malloc(FILE_BUFFER));
    if (file_open(&again)) {
        file_read_whole(&again, buffer);
    }
    if (again.error == 0 && again.crc == expected->crc) {
        complain("%s matches as %s: pass -a %s", expected->name, again.algorithm->label,
                 is_crc32c ? "crc32" : "crc32c");
    }
    free(buffer);
}

/* As in sha256sum, a name is escaped only if it would break the line. */
static void print_verdict(const char *name, const char *verdict) {
    progress_hide();
    if (strpbrk(name, "\n\r") != NULL) {
        putchar('\\');
        print_escaped(name);
    } else {
        fputs(name, stdout);
    }
    printf(": %s\n", verdict);
    progress_allow();
    check_output();
}

static void judge(const struct file *file, void *context) {
    struct expectation *expected = context;
    if (file->error == ENOENT && check.options->ignore_missing) {
        check.missing++;
    } else if (file->error != 0) {
        check.unreadable++;
        complain("%s: %s", expected->path, file_error_message(file->error));
        print_verdict(expected->name, "FAILED open or read");
    } else if (file->crc != expected->crc) {
        check.mismatched++;
        print_verdict(expected->name, "FAILED");
        try_other_algorithm(file, expected);
    } else {
        check.matched++;
        if (!check.options->quiet) {
            print_verdict(expected->name, "OK");
        }
    }
    free(expected->name);
    free(expected->path);
    free(expected);
}

static void forget_tags(void) {
    pool_drain(check.pool);
    for (; check.tag_count > 0; check.tag_count--) {
        free(check.tags[check.tag_count - 1].label);
        algorithm_close(&check.tags[check.tag_count - 1].algorithm);
    }
}

static const struct algorithm *algorithm_of(const struct reading *reading, char cause[CAUSE_MAX]) {
    if (reading->layout != TAG) {
        return reading->layout == SFV ? &check.crc32 : &check.bare;
    }
    char *label = copy_text(reading->label.begin, text_length(reading->label));
    for (struct tag *tag = check.tags; tag != check.tags + check.tag_count; tag++) {
        if (strcmp(tag->label, label) == 0) {
            free(label);
            return &tag->algorithm;
        }
    }
    if (check.tag_count == TAGS_KEPT) {
        forget_tags();
    }
    struct tag *tag = &check.tags[check.tag_count];
    if (!algorithm_open(&tag->algorithm, label, cause)) {
        free(label);
        return NULL;
    }
    tag->label = label;
    check.tag_count++;
    return &tag->algorithm;
}

static bool submit(struct target target, bool list_is_stdin, char cause[CAUSE_MAX]) {
    const struct algorithm *algorithm = algorithm_of(target.reading, cause);
    const bool is_stdin = strcmp(target.path, "-") == 0;
    struct expectation expected = {target.name, target.path, 0};
    if (algorithm == NULL) {
        return false;
    }
    if (!entry_digest(target.reading->digest, algorithm->width, &expected.crc)) {
        snprintf(cause, CAUSE_MAX, "the checksum is not %d hexadecimal digits of %s",
                 hex_digits(algorithm->width), algorithm->label);
        return false;
    }
    if (is_stdin && list_is_stdin) {
        snprintf(cause, CAUSE_MAX, "it names standard input, which is the list itself");
        return false;
    }
    pool_submit(check.pool,
                &(struct file){.path = is_stdin ? NULL : target.path, .algorithm = algorithm},
                memcpy(allocated(malloc(sizeof expected)), &expected, sizeof expected));
    return true;
}

/* Returns 1 for an entry, 0 for a line with nothing to check, and -1 with a cause. */
static int take_line(const struct lines *lines, struct locator *locator, char cause[CAUSE_MAX]) {
    struct entry entry;
    if (!entry_parse(&entry, lines->text, check.bare.width, cause)) {
        return -1;
    }
    if (entry.count == 0) {
        return 0;
    }
    const struct target target = locate(locator, &entry);
    if (submit(target, lines->stream == stdin, cause)) {
        return 1;
    }
    free(target.name);
    free(target.path);
    return -1;
}

static void refuse_list(const char *list, const char *cause) {
    pool_drain(check.pool);
    complain("%s: %s", list, cause);
    check.bad_lists++;
}

static void refuse_line(const char *list, uint64_t number, const char *cause) {
    pool_drain(check.pool);
    complain("%s: line %" PRIu64 ": %s", list, number, cause);
    check.bad_lines++;
}

static void read_list(const char *list, struct lines *lines, struct locator *locator) {
    uint64_t entries = 0;
    enum line_status status;
    while ((status = lines_next(lines)) == LINE_OK || status == LINE_NOT_TEXT) {
        char cause[CAUSE_MAX];
        const int taken = status == LINE_OK ? take_line(lines, locator, cause) : -1;
        if (taken < 0) {
            refuse_line(list, lines->number,
                        status == LINE_OK ? cause : "not text: a zero byte, or broken UTF-16");
        }
        entries += taken > 0;
    }
    if (status == LINE_READ_ERROR) {
        refuse_list(list, strerror(errno));
    } else if (status == LINE_TOO_LONG) {
        refuse_line(list, lines->number, "longer than 64 KiB; the rest of the list was not read");
    } else if (entries == 0) {
        refuse_list(list, "no checksums found");
    }
}

static void check_list(const char *path) {
    static struct lines lines;
    const bool is_stdin = strcmp(path, "-") == 0;
    FILE *stream = is_stdin ? stdin : os_open_stream(path);
    if (stream == NULL) {
        refuse_list(path, strerror(errno));
        return;
    }
    const bool is_descriptor = strcmp(path, "/dev/stdin") == 0 ||
                               strncmp(path, "/dev/fd/", 8) == 0 ||
                               strncmp(path, "/proc/self/fd/", 14) == 0;
    struct locator locator = locator_for(is_stdin || is_descriptor ? NULL : path);
    lines_start(&lines, stream);
    read_list(is_stdin ? "standard input" : path, &lines, &locator);
    pool_drain(check.pool);
    free(locator.folder);
    if (!is_stdin) {
        fclose(stream);
    }
}

static int summarize(void) {
    const uint64_t faults = check.mismatched + check.unreadable + check.bad_lines + check.bad_lists;
    const struct {
        uint64_t count;
        const char *what;
    } others[] = {
        {check.unreadable, "could not be read"},
        {check.missing, "missing and ignored"},
        {check.bad_lines, check.bad_lines == 1 ? "line not understood" : "lines not understood"}};
    char text[200] = "";
    for (size_t index = 0, used = 0; index < LENGTH(others); index++) {
        if (others[index].count > 0) {
            used += (size_t)snprintf(text + used, sizeof text - used, ", %" PRIu64 " %s",
                                     others[index].count, others[index].what);
        }
    }
    const bool has_passed = faults == 0 && check.matched > 0;
    if (!has_passed || !check.options->quiet) {
        complain("%" PRIu64 " OK, %" PRIu64 " FAILED%s%s", check.matched, check.mismatched, text,
                 faults == 0 && !has_passed ? "; no file was verified" : "");
    }
    return has_passed ? EXIT_OK : EXIT_FAILED;
}

static int run_check(const struct options *options) {
    check.options = options;
    check.bare = algorithm_or_exit(options->algorithm != NULL ? options->algorithm : LABEL_CRC32C);
    check.crc32 = algorithm_or_exit(LABEL_CRC32);
    check.crc32c = algorithm_or_exit(LABEL_CRC32C);
    check.pool = pool_create(options->threads, judge);
    progress_start();
    if (*options->operands == NULL) {
        check_list("-");
    }
    for (char **list = options->operands; *list != NULL; list++) {
        os_expand(*list, check_list);
    }
    forget_tags();
    pool_destroy(check.pool);
    progress_stop();
    algorithm_close(&check.bare);
    algorithm_close(&check.crc32);
    algorithm_close(&check.crc32c);
    return summarize();
}

const struct subcommand check_command = {
    .name = "check",
    .summary = "verify the files in checksum lists",
    .help = "usage: hotloop check [OPTION...] [LIST...]\n"
            "Verifies hex, base64, tag and SFV lists. No LIST, or -, is standard input.\n"
            "Names in an SFV file are relative to its folder; others, to the current one.\n\n"
            "  -a, --algorithm MODEL  for lines that don't name theirs; the default is crc32c\n"
            "  -q, --quiet            print only failures\n"
            "      --ignore-missing   skip files that don't exist\n" //
    HELP_SHARED "\nExits with 0 only if every line was understood, every file matched, and there\n"
            "was at least one; with 2 on bad usage, and otherwise with 1.\n",
    .accepts = "ajqBI",
    .takes_operands = true,
    .run = run_check,
};
