/* hotloop sum */
#include "commands/commands.h"

struct summer {
    const struct selection *files;
    struct style style;
    struct pool *pool;
    bool has_failed;
};

static void print_result(void *context, const struct file *file, void *input) {
    struct summer *summer = context;
    const char *name = ((struct input *)input)->name;
    if (file->error != 0) {
        complain("%s: %s", name, file_error_message(file->error));
        summer->has_failed = true;
    }
    name = summer->style.format == &cksum_format && !has_inputs(summer->files) ? "" : name;
    for (size_t index = 0; file->error == 0 && index < file->sums.count; index++) {
        print_line(write_entry(&summer->style, &file->sums.at[index], file->sums.size, name),
                   summer->files->uses_nul ? '\0' : '\n');
    }
}

static void submit(void *context, const struct input *input) {
    struct summer *summer = context;
    style_request(&summer->style, &pool_add_input(summer->pool, input)->sums);
}

int run_sum(struct settings *settings) {
    if (settings->update != NULL &&
        (!has_inputs(&settings->files) || is_same(settings->update, "-"))) {
        usage_error(
            "--update takes a list's name, and then the files or with -r the folders to add");
    }
    if (settings->update != NULL) {
        return update_list(settings);
    }
    struct summer summer = {&settings->files, .style = settings->asked};
    refuse_usage(settings->refreshes ? "--refresh needs --update and the list" : NULL);
    refuse_usage(style_complete(&summer.style, settings->registry));
    summer.pool = pool_create(settings->threads, print_result, &summer);
    progress_start();
    const bool has_all_names = each_input(summer.files, summer.pool, submit, &summer);
    pool_destroy(summer.pool);
    return summer.has_failed || !has_all_names ? EXIT_FAILED : EXIT_OK;
}
