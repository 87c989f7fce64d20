/* hotloop sum */
#include "inputs.h"
#include "io/pool.h"
#include "io/progress.h"
#include "lists/writer.h"
#include "update.h"

#include <stdlib.h>

static struct {
    const struct options *options;
    struct style style;
    struct file blank; /* what every file starts as */
    struct pool *pool;
    struct string line;
    bool has_failed;
} sum;

static void print_result(const struct file *file, void *name) {
    if (file->error != 0) {
        complain("%s: %s", (char *)name, file_error_message(file->error));
        sum.has_failed = true;
    }
    const bool is_nameless = sum.style.layout == CKSUM && !has_inputs(sum.options);
    for (size_t index = 0; file->error == 0 && index < file->count; index++) {
        sum.line.length = 0;
        write_entry(&sum.line, &sum.style, file, index, is_nameless ? "" : name);
        print_line(sum.line.bytes, sum.line.length, sum.options->uses_nul ? '\0' : '\n');
    }
    free(name);
}

static void submit(const char *name, const char *path, int error) {
    pool_submit_named(sum.pool, &sum.blank, name, path, error);
}

static void finish_files(void) {
    pool_drain(sum.pool);
}

static int run_sum(const struct options *options) {
    if (options->update != NULL) {
        return run_update(options);
    }
    sum.options = options;
    sum.style = style_from_options(options, NULL);
    sum.blank = style_request(&sum.style);
    sum.pool = pool_create(options->threads, print_result);
    progress_start();
    const bool has_all_names = each_input(options, submit, finish_files);
    pool_destroy(sum.pool);
    progress_stop();
    return sum.has_failed || !has_all_names ? EXIT_FAILED : EXIT_OK;
}

const struct subcommand sum_command = {
    .name = "sum",
    .summary = "print the checksums of files",
    .help = "usage: hotloop sum [OPTION...] [FILE...]\n"
            "Prints each file's checksum. No FILE, or -, is standard input.\n\n"
            "  -a, --algorithm MODEL  crc32c (the default), crc32, crc64-nvme, crc64-xz,\n"
            "                         pg-legacy, a name from 'hotloop models', several with\n"
            "                         commas, or parameters: 'width=16 poly=0x1021\n"
            "                         init=0xffff refin=false refout=false xorout=0'\n"
            "  -f, --format FORMAT    hex (the default), base64 (as S3 and GCS show it), tag,\n"
            "                         sfv (CRC-32) or cksum (as POSIX cksum)\n"
            "      --s3-parts SIZE    S3's composite checksum for parts of SIZE, such as 8MB\n"
            "                         (1024-based); auto is what the AWS CLI does\n"
            "      --update LIST      add to LIST the files that it lacks, in its format\n"
            "  -r, --recursive        the regular files in folders, sorted; links are skipped\n"
            "      --exclude GLOB     leave out the files and folders that match\n" //
    HELP_SHARED "\nExits with 1 if a file could not be read, and 2 on bad usage.\n",
    .accepts = "afjrzBCSTUX",
    .takes_operands = true,
    .run = run_sum,
};
