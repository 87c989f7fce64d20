#include "lines.h"

static struct registry registry;

struct dialect *new_dialect(void) {
    static struct dialect dialect;
    dialect = (struct dialect){.registry = &registry, .formats = ALL_FORMATS};
    algorithms_add_named(&dialect.unnamed, &registry, USUAL_LABELS);
    return &dialect;
}

static struct entry entry_of(const char *line, struct dialect dialect) {
    return entry_read(line, &dialect);
}

const struct entry *reads_as(const struct dialect *dialect, const char *line,
                             const struct format *format, const char *name, const char *models,
                             uint64_t crc) {
    static struct entry entry;
    entry = entry_of(line, *dialect);
    cr_assert(entry.format == format, "'%s' has another format", line);
    const char *labels = "";
    for (size_t index = 0; index < entry.claim.algorithms.count; index++) {
        labels = joined(labels, entry.claim.algorithms.at[index]->label, " ");
    }
    cr_assert(strcmp(entry.name, name) == 0, "'%s' names '%s'", line, entry.name);
    cr_assert(strcmp(labels, models) == 0, "'%s' has other models", line);
    cr_assert(entry.claim.digest.crc == crc, "'%s' has %" PRIx64, line, entry.claim.digest.crc);
    return &entry;
}

bool is_read_by(const struct dialect *dialect, const char *line, const struct format *format) {
    return (entry_of(line, *dialect).sure_formats & format->bit) != 0;
}

bool is_comment(const struct dialect *dialect, const char *line) {
    return entry_of(line, *dialect).is_comment;
}

void writes(const char *line, struct style style, const char *name) {
    const struct sum sum = {algorithm_named(&registry, LABEL_CRC32), .crc = 0xcbf43926};
    const char *result = or_else(write_entry(&style, &sum, 9, name), "nothing");
    cr_assert(strcmp(result, line) == 0, "it wrote '%s', not '%s'", result, line);
}
