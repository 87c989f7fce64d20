/* rhash's line of several digests: name  cbf43926  25f9e794323b453885f5181f1b624d0b  e3069283
 * Its only CRCs are CRC-32 and CRC-32C, in that order. */
#include "formats/formats.h"

/* All its digests are set off alike, by two blanks or by one. */
static enum fit split(struct text line, struct entry *entry) {
    struct text word = last_word(line);
    size_t count = 0, crcs = 0;
    bool has_two_blanks = false;
    for (; word.begin != text_trimmed(line).begin; word = last_word(line), count++) {
        const bool is_crc = count_hex_digits(word) == 8 && crcs < 2;
        has_two_blanks |= count == 0 && is_blank(word.begin[-2]);
        if ((!is_crc && !is_other_digest(word)) || (has_two_blanks && !is_blank(word.begin[-2]))) {
            break;
        }
        if (is_crc && crcs++ == 1) {
            entry->claim.also.algorithm = algorithm_named(entry->dialect->registry, LABEL_CRC32C);
            read_number(entry->digest, 16, &entry->claim.also.crc);
            entry->label = text_of(LABEL_CRC32);
        }
        entry->digest = is_crc ? word : entry->digest;
        entry->has_other_digests |= !is_crc;
        line.end = word.begin - 1 - has_two_blanks;
    }
    entry->written_name = line;
    return count < 2 || crcs == 0 ? NO_FIT : has_two_blanks ? USUAL : SURE;
}

const struct format rhash_format = {
    .bit = RHASH,
    .split = split,
    .write = sfv_write,
    .names = {[FORM_HEX] = "rhash"},
    .forms = HEX_ONLY,
    .implied = LABEL_CRC32,
    .width = 32,
};
