/* A libFuzzer target for the command's parsers: the same bytes as a list and as a model. */
#include "lists/list.h"
#include "lists/writer.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Whatever is accepted has a label that reads back as the same algorithm. */
static void parse_model(const char *text) {
    struct algorithm algorithm, again;
    char cause[CAUSE_MAX] = "";
    if (!algorithm_open(&algorithm, text, cause)) {
        require(cause[0] != '\0');
        return;
    }
    require(algorithm_open(&again, algorithm.label, cause));
    require(algorithm_update(&algorithm, 1, text, strlen(text)) ==
            algorithm_update(&again, 1, text, strlen(text)));
    algorithm_close(&algorithm);
    algorithm_close(&again);
}

/* Every entry can be judged, and what is written for its name reads back as an entry. */
static void visit(const struct target *target) {
    static struct entry entry;
    const struct claims *claims = &target->reading->claims;
    require(target->name[0] != '\0' && claims->count > 0 && claims->count <= CLAIMS_MAX);
    struct file file = {.path = "/dev/null"};
    claims_request(claims, 3, &file);
    file_read(&file);
    require(file.error == 0);
    (void)claims_match(claims, &file);
    file_free_parts(&file);

    struct file empty = {.count = 1, .sums = {{.algorithm = algorithm_kept(LABEL_CRC32)}}};
    for (enum layout layout = TAG; layout < TABLE && !labels_are_many(); layout++) {
        struct string line = {0};
        const struct style style = {.layout = layout,
                                    .form = layout == CKSUM ? FORM_DECIMAL : FORM_HEX};
        write_entry(&line, &style, &empty, 0, target->name);
        entry_parse(&entry, line.bytes, &(struct dialect){.layout = layout});
        require(entry.count > 0 && entry.readings[0]->certainty > POSSIBLE);
        free(line.bytes);
    }
}

static void do_nothing(void) {}

static void parse_list(const char *path, const struct options *options) {
    struct list list = {.options = options, .visit = visit, .finish_visits = do_nothing};
    require(list_open(&list, path));
    list_read(&list);
    list_close(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = copy_text((const char *)data, size), path[40];
    parse_model(text);
    free(text);

    const int descriptor = memfd_create("list", 0);
    require(os_write_all(descriptor, data, size));
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    struct options options = {.is_silent = true};
    parse_list(path, &options);
    algorithms_add(&options.algorithms, algorithm_kept(hotloop_catalogue_name(size % 100)));
    options.uses_nul = size % 2;
    parse_list(path, &options);
    close(descriptor);
    return 0;
}
