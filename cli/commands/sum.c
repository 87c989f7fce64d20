/* hotloop sum */
#include "commands/command.h"
#include "lists/update.h"
#include "read/pool.h"

struct summer {
    const struct selection *files;
    struct style style;
    struct sums wanted;
    struct pool *pool;
    struct string line;
    bool has_failed;
};

static void print_result(void *context, const struct file *file, void *name) {
    struct summer *summer = context;
    if (file->error != 0) {
        complain("%s: %s", (char *)name, file_error_message(file->error));
        summer->has_failed = true;
    }
    const bool is_nameless = summer->style.format == &cksum_format && !has_inputs(summer->files);
    for (size_t index = 0; file->error == 0 && index < file->sums.count; index++) {
        write_entry(&summer->line, &summer->style, &file->sums.at[index], file->sums.size,
                    is_nameless ? "" : name);
        print_line(summer->line.bytes, summer->line.length, summer->files->uses_nul ? '\0' : '\n');
    }
    free(name);
}

static void submit(void *context, const struct input *input) {
    struct summer *summer = context;
    pool_submit_named(summer->pool, &summer->wanted, input->name, input->path, input->error);
}

static void finish_files(void *summer) {
    pool_drain(((struct summer *)summer)->pool);
}

static int run_sum(struct options *options) {
    const struct settings *settings = &options->settings;
    if (options->update != NULL &&
        (!has_inputs(&settings->files) || strcmp(options->update, "-") == 0)) {
        usage_error(
            "--update takes a list's name, and then the files or with -r the folders to add");
    }
    if (options->update != NULL) {
        return update_list(settings, options->update, options->refreshes);
    }
    if (options->refreshes) {
        usage_error("--refresh needs --update and the list");
    }
    struct summer summer = {.files = &settings->files, .style = settings->asked};
    char cause[CAUSE_MAX];
    if (!style_complete(&summer.style, settings->registry, cause)) {
        usage_error("%s", cause);
    }
    summer.wanted = style_request(&summer.style);
    summer.pool = pool_create(settings->threads, print_result, &summer);
    progress_start();
    const bool has_all_names =
        each_input(summer.files, submit, (struct receiver){&summer, finish_files});
    pool_destroy(summer.pool);
    free(summer.line.bytes);
    return summer.has_failed || !has_all_names ? EXIT_FAILED : EXIT_OK;
}

const struct command sum_command = {
    .name = "sum",
    .summary = "print the checksums of files",
    .intro = "usage: hotloop sum [OPTION...] [FILE...]\n"
             "Prints each file's checksum. No FILE, or -, is standard input.\n\n",
    .epilogue = "\nExits with 1 if a file could not be read, and 2 on bad usage.\n",
    .bit = SUM,
    .run = run_sum,
};
