/* hotloop sum */
#include "io/pool.h"
#include "io/progress.h"
#include "io/walk.h"
#include "lists/digest.h"
#include "lists/escape.h"
#include "options.h"
#include "report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct format {
    const char *name;
    const char *implies; /* the label of the only algorithm that it allows */
    void (*print)(const struct file *file, const char *name);
};

static struct {
    const struct format *format;
    struct file blank; /* what every file starts as */
    struct pool *pool;
    bool is_recursive, has_operands, has_failed;
} sum;

static void print_hex(const struct file *file, const char *name) {
    printf("%s%0*" PRIx64 "  ", escape_mark(name), hex_digits(file->algorithm->width), file->crc);
    print_escaped(name);
}

static void print_base64(const struct file *file, const char *name) {
    char digest[DIGEST_TEXT_MAX];
    digest_to_base64(file->crc, file->algorithm->width, digest);
    printf("%s%s", escape_mark(name), digest);
    if (file->part_size != 0) {
        printf("-%" PRIu64, file_parts(file, file->size));
    }
    fputs("  ", stdout);
    print_escaped(name);
}

static void print_tag(const struct file *file, const char *name) {
    printf("%s%s (", escape_mark(name), file->algorithm->label);
    print_escaped(name);
    printf(") = %0*" PRIx64, hex_digits(file->algorithm->width), file->crc);
}

/* "./" keeps a name from reading as a comment, an indent, a byte order mark or a tag line. */
static void print_sfv(const struct file *file, const char *name) {
    const bool is_misread = strchr(";#* \t", name[0]) != NULL ||
                            strncmp(name, "\xef\xbb\xbf", 3) == 0 ||
                            (name[0] != '/' && strchr(name, '=') && strchr(name, '('));
    printf("%s%s", escape_mark(name), is_misread ? "./" : "");
    print_escaped(name);
    printf(" %08" PRIX64, file->crc);
}

/* POSIX appends the size, least significant byte first, in as few bytes as it takes. */
static void print_cksum(const struct file *file, const char *name) {
    uint64_t crc = file->crc;
    for (uint64_t size = file->size; size != 0; size >>= 8) {
        crc = algorithm_update(file->algorithm, crc, &(uint8_t){(uint8_t)size}, 1);
    }
    printf("%" PRIu64 " %" PRIu64, crc, file->size);
    if (sum.has_operands) {
        printf(" %s", name);
    }
}

static const struct format formats[] = {
    {"hex", NULL, print_hex},        {"base64", NULL, print_base64},      {"tag", NULL, print_tag},
    {"sfv", LABEL_CRC32, print_sfv}, {"cksum", LABEL_CKSUM, print_cksum},
};

static const struct format *choose_format(const struct options *options) {
    const char *name = options->format;
    if (name == NULL) {
        name = options->part_size != 0 ? "base64" : "hex";
    }
    for (const struct format *format = formats; format != formats + LENGTH(formats); format++) {
        if (strcmp(name, format->name) == 0) {
            return format;
        }
    }
    usage_error("unknown format '%s'; there are hex, base64, tag, sfv and cksum", name);
}

static struct algorithm choose_algorithm(const struct options *options,
                                         const struct format *format) {
    const char *fallback = format->implies != NULL ? format->implies : LABEL_CRC32C;
    const struct algorithm algorithm =
        algorithm_or_exit(options->algorithm != NULL ? options->algorithm : fallback);
    if (format->implies != NULL && !algorithm_is(&algorithm, format->implies)) {
        usage_error("-f %s is always %s, not %s", format->name, format->implies, algorithm.label);
    }
    if (options->part_size != 0 && format->print != print_base64) {
        usage_error("--s3-parts prints base64, not %s", format->name);
    }
    if (options->part_size != 0 && !algorithm_is(&algorithm, LABEL_CRC32C) &&
        !algorithm_is(&algorithm, LABEL_CRC32)) {
        usage_error("S3 has no composite checksum for %s, only for CRC-32 and CRC-32C; "
                    "-f base64 without --s3-parts gives the whole object's",
                    algorithm.label);
    }
    return algorithm;
}

static void print_result(const struct file *file, void *name) {
    if (file->error != 0) {
        complain("%s: %s", (char *)name, file_error_message(file->error));
        sum.has_failed = true;
    } else {
        progress_hide();
        sum.format->print(file, name);
        putchar('\n');
        progress_allow();
        check_output();
    }
    free(name);
}

static void submit(const char *path, int error, void *unused) {
    (void)unused;
    char *name = allocated(strdup(path));
    struct file file = sum.blank;
    file.path = strcmp(name, "-") != 0 ? name : NULL;
    file.error = error;
    pool_submit(sum.pool, &file, name);
}

static void submit_operand(const char *path) {
    if (sum.is_recursive && strcmp(path, "-") != 0) {
        walk(path, submit, NULL);
    } else {
        submit(path, 0, NULL);
    }
}

static int run_sum(const struct options *options) {
    sum.format = choose_format(options);
    struct algorithm algorithm = choose_algorithm(options, sum.format);
    sum.blank = (struct file){.algorithm = &algorithm, .part_size = options->part_size};
    sum.is_recursive = options->recursive;
    sum.has_operands = *options->operands != NULL;
    sum.pool = pool_create(options->threads, print_result);
    progress_start();
    if (!sum.has_operands) {
        submit("-", 0, NULL);
    }
    for (char **operand = options->operands; *operand != NULL; operand++) {
        os_expand(*operand, submit_operand);
    }
    pool_destroy(sum.pool);
    progress_stop();
    algorithm_close(&algorithm);
    sum.blank.algorithm = NULL;
    return sum.has_failed ? EXIT_FAILED : EXIT_OK;
}

const struct subcommand sum_command = {
    .name = "sum",
    .summary = "print the checksums of files",
    .help = "usage: hotloop sum [OPTION...] [FILE...]\n"
            "Prints each file's checksum. No FILE, or -, is standard input.\n\n"
            "  -a, --algorithm MODEL  crc32c (the default), crc32, crc64-nvme, crc64-xz,\n"
            "                         pg-legacy, a name from 'hotloop models', or parameters:\n"
            "                         'width=16 poly=0x1021 init=0xffff refin=false\n"
            "                         refout=false xorout=0'\n"
            "  -f, --format FORMAT    hex (the default), base64 (as S3 and GCS show it), tag,\n"
            "                         sfv (CRC-32) or cksum (as POSIX cksum)\n"
            "      --s3-parts SIZE    S3's composite checksum for parts of SIZE bytes;\n"
            "                         K, M and G are powers of 1024\n"
            "  -r, --recursive        the regular files in folders, sorted; links are skipped\n" //
    HELP_SHARED "\nExits with 1 if a file could not be read, and 2 on bad usage.\n",
    .accepts = "afjrBS",
    .takes_operands = true,
    .run = run_sum,
};
