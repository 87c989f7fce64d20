#include "lines.h"

static struct registry registry;

struct dialect *new_dialect(void) {
    static struct dialect dialect;
    dialect = (struct dialect){.registry = &registry};
    algorithms_add_named(&dialect.unnamed, &registry, USUAL_LABELS);
    return &dialect;
}

const struct reading *reads_as(const struct dialect *dialect, const char *line,
                               const struct format *format, const char *name, const char *models,
                               uint64_t crc) {
    const struct entry entry = entry_parse(line, dialect);
    cr_assert(entry.count > 0 && entry.readings[0]->format == format, "'%s' has another format",
              line);
    const struct reading *reading = entry.readings[0];
    const char *found = reading_name(reading, EXACT), *labels = "";
    for (size_t index = 0; index < reading->claim.algorithms.count; index++) {
        labels = joined(labels, reading->claim.algorithms.at[index]->label, " ");
    }
    cr_assert(strcmp(found, name) == 0, "'%s' names '%s'", line, found);
    cr_assert(strcmp(labels, models) == 0, "'%s' has other models", line);
    cr_assert(reading->claim.digest.crc == crc, "'%s' has %" PRIx64, line,
              reading->claim.digest.crc);
    return reading;
}

bool is_read_by(const struct dialect *dialect, const char *line, const struct format *format) {
    bool is_read = false;
    const struct entry entry = entry_parse(line, dialect);
    for (size_t index = 0; index < entry.count; index++) {
        is_read |=
            entry.readings[index]->format == format && entry.readings[index]->certainty > POSSIBLE;
    }
    return is_read;
}

bool is_comment(const struct dialect *dialect, const char *line) {
    const struct entry entry = entry_parse(line, dialect);
    return entry_is_comment(&entry);
}

void writes(const char *line, struct style style, const char *name) {
    const struct sum sum = {algorithm_named(&registry, LABEL_CRC32), .crc = 0xcbf43926};
    const char *result = or_else(write_entry(&style, &sum, 9, name), style.format->limit);
    cr_assert(strcmp(result, line) == 0, "it wrote '%s', not '%s'", result, line);
}
