/* A libFuzzer target for the command's parsers: the same bytes as a list and as a model. */
#include "commands/commands.h"

#include <sys/mman.h>
#include <unistd.h>

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Whatever is accepted has a label that reads back as the same algorithm. */
static void parse_model(struct registry *registry, const char *text) {
    const struct algorithm *algorithm = algorithm_named(registry, text);
    require(algorithm != NULL ? algorithm_named(registry, algorithm->label) == algorithm
                              : *algorithm_fault(text) != '\0');
}

/* Every entry can be judged, and what is written for its name reads back as that name. */
static void visit(void *context, const struct target *target) {
    const struct settings *settings = context;
    const struct claim *claim = &target->entry->claim;
    require(target->name[0] != '\0' && claim->algorithms.count > 0);
    struct sums sums = {0};
    claim_request(claim, 3, &sums);
    for (struct sum *sum = sums.at; sum != sums.at + sums.count; sum++) {
        struct tally tally = tally_start(sum, 0);
        sum->crc = tally_finish(&tally);
    }
    (void)claim_match(claim, &sums);
    for (size_t index = 0; index < sums.count; index++) {
        free(sums.at[index].parts);
    }

    const struct sum empty = {.algorithm = algorithm_named(settings->registry, LABEL_CRC32)};
    static const char *const own_formats[] = {"hex", "base64", "decimal", "tag", "sfv", "cksum"};
    for (size_t index = 0; index < LENGTH(own_formats); index++) {
        struct style style = {0};
        style_set_format(&style, own_formats[index]);
        const char *line = write_entry(&style, &empty, 0, target->name);
        struct dialect dialect = {
            settings->registry, {1, {empty.algorithm}}, .formats = style.format->bit};
        const struct entry entry = entry_read(line, &dialect);
        require(entry.format == style.format);
        require(is_same(entry.name, target->name) ||
                is_same(entry.name, joined("./", target->name)));
    }
}

static void parse_list(const char *path, struct settings *settings) {
    struct source *source = source_open(path, NULL);
    require(source != NULL);
    list_read(list_open(settings, path, source), visit, settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCRATCH_SCOPE;
    report_mute();
    struct registry registry = {0};
    char *text = copy_text((struct text){(const char *)data, (const char *)data + size}), path[40];
    parse_model(&registry, text);
    struct settings settings = {.registry = &registry};
    (void)read_expected(&(struct claim){0}, text, &settings);
    (void)read_embedded(&(struct claim){0}, text, &settings);

    const int descriptor = memfd_create("list", 0);
    require(os_write_all(descriptor, data, size));
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    parse_list(path, &settings);
    algorithms_add(&settings.asked.algorithms,
                   algorithm_named(&registry, hotloop_catalogue_name(size % 100)));
    settings.files.uses_nul = size % 2;
    settings.is_exact = size % 3 == 0;
    settings.asked.format = size % 5 == 0 ? formats[size % FORMAT_COUNT] : NULL;
    settings.files.folder = size % 7 == 0 ? "/usr" : NULL;
    parse_list(path, &settings);
    close(descriptor);
    registry_free(&registry);
    return 0;
}
