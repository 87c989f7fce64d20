#include "lines.h"

static struct registry registry;
static struct entry entry;

struct dialect *new_dialect(void) {
    static struct dialect dialect;
    char cause[CAUSE_MAX];
    dialect = (struct dialect){.registry = &registry};
    algorithms_add_named(&dialect.unnamed, &registry, USUAL_LABELS, cause);
    return &dialect;
}

const struct reading *reads_as(const struct dialect *dialect, const char *line,
                               const struct format *format, const char *name, const char *models,
                               uint64_t crc) {
    entry_parse(&entry, line, dialect);
    cr_assert(entry.count > 0 && entry.readings[0]->format == format, "'%s' has another format",
              line);
    const struct reading *reading = entry.readings[0];
    char *found = reading_name(reading, EXACT);
    struct string labels = {0};
    for (size_t index = 0; index < reading->claim.algorithms.count; index++) {
        string_format(&labels, "%s ", reading->claim.algorithms.at[index]->label);
    }
    cr_assert(strcmp(found, name) == 0, "'%s' names '%s'", line, found);
    cr_assert(labels.bytes != NULL && strcmp(labels.bytes, models) == 0, "'%s' has other models",
              line);
    cr_assert(reading->claim.digest.crc == crc, "'%s' has %" PRIx64, line,
              reading->claim.digest.crc);
    free(found);
    free(labels.bytes);
    return reading;
}

bool is_read_by(const struct dialect *dialect, const char *line, const struct format *format) {
    bool is_read = false;
    entry_parse(&entry, line, dialect);
    for (size_t index = 0; index < entry.count; index++) {
        is_read |=
            entry.readings[index]->format == format && entry.readings[index]->certainty > POSSIBLE;
    }
    return is_read;
}

bool is_comment(const struct dialect *dialect, const char *line) {
    entry_parse(&entry, line, dialect);
    return entry_is_comment(&entry, line, dialect);
}

void writes(const char *line, struct style style, const char *name) {
    const struct sum sum = {algorithm_known(&registry, LABEL_CRC32), .crc = 0xcbf43926};
    struct string written = {0};
    const char *obstacle = write_entry(&written, &style, &sum, 9, name);
    const char *result = obstacle != NULL ? obstacle : written.bytes;
    cr_assert(strcmp(result, line) == 0, "it wrote '%s', not '%s'", result, line);
    free(written.bytes);
}
