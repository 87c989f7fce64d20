/* rhash's line of several digests: name  cbf43926  25f9e794323b453885f5181f1b624d0b  e3069283
 * Its only CRCs are CRC-32 and CRC-32C, in that order. */
#include "formats/formats.h"

static bool split(struct text line, struct reading *reading) {
    struct registry *registry = reading->dialect->registry;
    struct text word = last_word(line);
    size_t count = 0, crcs = 0;
    for (; word.begin != text_trimmed(line).begin; word = last_word(line), count++) {
        if (count_hex_digits(word) == 8 && crcs < 2) {
            if (crcs++ == 1) {
                reading->claim.also.algorithm = algorithm_named(registry, LABEL_CRC32C);
                read_number(reading->digest, 16, &reading->claim.also.crc);
                reading->label = text_of(LABEL_CRC32);
            }
            reading->digest = word;
        } else if (is_other_digest(word)) {
            reading->has_other_digests = true;
        } else {
            break;
        }
        const bool has_two_blanks = is_blank(word.begin[-2]);
        reading->is_marked = has_two_blanks && (count == 0 || reading->is_marked);
        line.end = word.begin - 1 - has_two_blanks;
    }
    reading->name = line;
    return count > 1 && crcs > 0;
}

const struct format rhash_format = {
    .split = split,
    .write = sfv_write,
    .is_comment = sfv_is_comment,
    .forms = HEX_ONLY,
    .own_forms = HEX_ONLY,
    .implied = LABEL_CRC32,
    .width = 32,
    .dash = DASH_IS_FILE,
    .starts_with_name = true,
    .is_beside_list = true,
};
