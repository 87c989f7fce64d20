/* POSIX cksum: 930766865 9 name. With no name it is the sum of standard input. */
#include "formats/formats.h"

static bool split(struct text line, struct reading *reading) {
    uint64_t crc;
    reading->digest = first_word(line);
    reading->size = first_word((struct text){reading->digest.end, line.end});
    reading->name = reading->size.end == line.end ? text_of("-")
                                                  : (struct text){reading->size.end + 1, line.end};
    reading->claim.has_size = read_number(reading->size, 10, &reading->claim.size);
    const bool is_likely = text_length(reading->digest) >= 7 ||
                           reading->dialect->format == &cksum_format || reading->claim.size == 0;
    reading->certainty = is_likely && text_length(reading->name) > 0 ? LIKELY : POSSIBLE;
    return reading->claim.has_size && read_number(reading->digest, 10, &crc);
}

static const char *write_line(const struct fields *fields) {
    return formatted("%s %" PRIu64 "%s%s", fields->digest, fields->size,
                     *fields->name != '\0' ? " " : "", fields->name);
}

const struct format cksum_format = {
    .split = split,
    .write = write_line,
    .names = {[FORM_DECIMAL] = "cksum"},
    .forms = DECIMAL_ONLY,
    .own_forms = DECIMAL_ONLY,
    .implied = LABEL_CKSUM,
    .width = 32,
    .has_raw_names = true,
};
