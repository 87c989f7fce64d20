#include "crc/crc.h"

/* cksum goes on over the size: least significant byte first, in as few bytes as it takes. */
uint64_t shown_crc(const struct sum *sum, enum form form, uint64_t size) {
    uint64_t crc = sum->crc;
    const bool is_cksum = form == FORM_DECIMAL && is_same(sum->algorithm->label, LABEL_CKSUM);
    for (; is_cksum && size != 0; size >>= 8) {
        crc = algorithm_update(sum->algorithm, crc, &(uint8_t){(uint8_t)size}, 1);
    }
    return crc;
}

/* A number that fits 32 bits isn't taken for a wider CRC that begins with that many zeros. */
void claim_read(struct claim *claim, struct text word, const struct algorithms *algorithms,
                unsigned forms) {
    claim->certainty = NOT_A_DIGEST;
    claim->algorithms.count = claim->digest.width = 0;
    for (enum form form = 0; form < FORMS && claim->certainty != CERTAIN; form++) {
        struct digest digest = {.form = form};
        enum certainty certainty = NOT_A_DIGEST;
        for (size_t index = 0; forms >> form & 1 && index < algorithms->count; index++) {
            const struct algorithm *algorithm = algorithms->at[index];
            const int narrower = BYTE_COUNT(claim->digest.width) - BYTE_COUNT(algorithm->width);
            if ((form == FORM_COMPOSITE && !has_composite(algorithm)) ||
                (claim->certainty == CERTAIN && narrower != 0)) {
                continue;
            }
            if (digest.width != algorithm->width) {
                digest.width = algorithm->width;
                certainty = digest_read(&digest, word);
            }
            const bool is_alike = form == claim->digest.form && narrower == 0;
            if (certainty > claim->certainty || (certainty == claim->certainty && narrower > 0)) {
                claim->algorithms.count = is_alike ? claim->algorithms.count : 0;
                claim->certainty = certainty;
                claim->digest = digest;
                algorithms_add(&claim->algorithms, algorithm);
            } else if (certainty != NOT_A_DIGEST && is_alike) {
                algorithms_add(&claim->algorithms, algorithm);
            }
        }
    }
    claim->short_digits =
        claim->digest.form == FORM_HEX && claim->certainty < CERTAIN ? count_hex_digits(word) : 0;
    claim->is_number =
        forms & DECIMAL_ONLY && read_number(word, 10, &claim->decimal) &&
        (*word.begin != '0' || text_length(word) == 1 || claim->digest.form == FORM_DECIMAL);
}

enum certainty digest_certainty(struct text word, const struct algorithms *algorithms) {
    struct claim claim = {0};
    claim_read(&claim, word, algorithms, LIST_FORMS);
    return claim.certainty;
}

const char *digest_fault(struct text word, const struct algorithms *algorithms) {
    const size_t digits = count_hex_digits(word);
    if (digits >= 32) {
        const char *hash = digits == 40 ? "likely SHA-1" : "a hash such as SHA-2";
        return formatted("a sum of %zu digits is not a CRC, but %s", digits,
                         digits == 32 ? "likely MD5" : hash);
    }
    if (digits == 16 || digest_read(&(struct digest){FORM_BASE64, .width = 64}, word) == CERTAIN) {
        return formatted("a 64-bit checksum, which %s doesn't give; -a sets the model",
                         algorithms->at[0]->label);
    }
    const char *fault =
        formatted("a checksum of %zu digits where %d are expected; -a sets the model", digits,
                  HEX_DIGITS(algorithms->at[0]->width));
    return digits > 0 ? fault : NULL;
}

/* A composite that has lost its count is taken for one only if a part size is given. */
static bool may_be_composite(const struct claim *claim, const struct algorithm *algorithm) {
    return claim->digest.form == FORM_COMPOSITE ||
           (claim->digest.form == FORM_BASE64 && !claim->is_exact && has_composite(algorithm));
}

void claim_request(const struct claim *claim, uint64_t part_size, struct sums *sums) {
    const uint64_t parts = claim->digest.parts;
    for (size_t index = 0; index < claim->algorithms.count; index++) {
        const struct algorithm *algorithm = claim->algorithms.at[index];
        if (parts <= 1 || !claim->is_exact) {
            sums_request(sums, (struct sum){algorithm, parts ? MIB : 0, .keeps_parts = parts > 0});
        }
        if (parts == S3_PARTS_MAX && !claim->is_exact) {
            sums_request(sums, (struct sum){algorithm, .part_size = CRT_PART_SIZE});
        }
        if (part_size != 0 && may_be_composite(claim, algorithm)) {
            sums_request(sums, (struct sum){algorithm, .part_size = part_size});
        }
    }
    if (claim->also.algorithm != NULL) {
        sums_request(sums, claim->also);
    }
}

static struct match match_one(const struct claim *claim, const struct sum *sum, uint64_t size) {
    const struct digest *digest = &claim->digest;
    struct match match = {sum->algorithm, digest->form, sum->part_size};
    bool is_true = digest->crc == shown_crc(sum, digest->form, size);
    if (sum->part_size != 0) {
        match.form = FORM_COMPOSITE;
        is_true &= may_be_composite(claim, sum->algorithm) &&
                   (digest->parts == 0 || digest->parts == count_parts(size, sum->part_size));
        if (sum->keeps_parts && digest->parts > 0) {
            match.part_size =
                search_part_size(sum->algorithm, sum->parts, size, digest->crc, digest->parts);
        }
        is_true = sum->keeps_parts ? digest->parts > 0 && match.part_size != 0 : is_true;
        match.part_size = match.part_size < size ? match.part_size : 0;
    } else if (digest->form == FORM_COMPOSITE) {
        is_true = false;
    } else if (!is_true && claim->tries_decimal && claim->is_number) {
        match.form = FORM_DECIMAL;
        is_true = claim->decimal == shown_crc(sum, FORM_DECIMAL, size);
    } else if (!is_true && digest->form == FORM_BASE64 && !claim->is_exact &&
               is_same(sum->algorithm->label, LABEL_NVME)) {
        match.form = FORM_AZURE;
        is_true = digest->crc == __builtin_bswap64(sum->crc);
    }
    return is_true ? match : (struct match){0};
}

struct match claim_match(const struct claim *claim, const struct sums *sums) {
    struct match match = {0};
    bool is_refuted = claim->has_size && claim->size != sums->size;
    for (const struct sum *sum = sums->at; sum != sums->at + sums->count; sum++) {
        is_refuted |= sum->algorithm == claim->also.algorithm && sum->crc != claim->also.crc;
        if (match.algorithm == NULL && algorithms_have(&claim->algorithms, sum->algorithm)) {
            match = match_one(claim, sum, sums->size);
        }
    }
    return is_refuted ? (struct match){0} : match;
}

const char *describe_match(struct match match) {
    const char *text = joined(match.algorithm->label, ", ", form_names[match.form]);
    if (match.form != FORM_COMPOSITE || match.part_size == 0) {
        return joined(text, match.form == FORM_COMPOSITE ? " of one part" : "");
    }
    const uint64_t unit = match.part_size % MIB == 0 ? MIB : 1;
    return formatted("%s with parts of %" PRIu64 " %s", text, match.part_size / unit,
                     unit == MIB ? "MiB" : "bytes");
}
