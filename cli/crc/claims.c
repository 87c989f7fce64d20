#include "crc/claims.h"

/* cksum goes on over the size: least significant byte first, in as few bytes as it takes. */
uint64_t shown_crc(const struct sum *sum, enum form form, uint64_t size) {
    uint64_t crc = sum->crc;
    for (; form == FORM_DECIMAL && size != 0 && algorithm_is(sum->algorithm, LABEL_CKSUM);
         size >>= 8) {
        crc = algorithm_update(sum->algorithm, crc, &(uint8_t){(uint8_t)size}, 1);
    }
    return crc;
}
static bool is_written_as(const struct algorithm *algorithm, enum form form) {
    return form == FORM_COMPOSITE ? has_composite(algorithm)
                                  : form != FORM_AZURE || algorithm_is(algorithm, LABEL_NVME);
}

/* A number that fits 32 bits isn't taken for a wider CRC that begins with that many zeros. */
static bool fits_narrower(const struct digest *digest, const struct algorithms *algorithms) {
    for (size_t index = 0; index < algorithms->count; index++) {
        const uint32_t width = algorithms->at[index]->width;
        if (width < digest->width && digest->crc >> width == 0) {
            return true;
        }
    }
    return false;
}

void claims_add(struct claims *claims, struct text digest, const struct algorithms *algorithms,
                unsigned forms, bool keeps_doubtful) {
    for (size_t index = 0; index < algorithms->count; index++) {
        for (enum form form = 0; form < FORMS; form++) {
            const struct algorithm *algorithm = algorithms->at[index];
            struct claim claim = {algorithm, {.form = form, .width = algorithm->width}};
            const enum certainty certainty =
                forms >> form & 1 ? digest_read(&claim.digest, digest) : NOT_A_DIGEST;
            if (certainty == NOT_A_DIGEST || !is_written_as(algorithm, form) ||
                (certainty < CERTAIN && (fits_narrower(&claim.digest, algorithms) ||
                                         (claims->certainty == CERTAIN && !keeps_doubtful)))) {
                continue;
            }
            if (certainty == CERTAIN && claims->certainty < CERTAIN && !keeps_doubtful) {
                claims->count = 0;
            }
            claims->certainty = certainty > claims->certainty ? certainty : claims->certainty;
            if (claims->count < CLAIMS_MAX) {
                claims->at[claims->count++] = claim;
            }
        }
    }
    const bool is_short = claims->certainty < CERTAIN && forms & HEX_ONLY &&
                          text_length(digest) < 16 &&
                          count_hex_digits(digest) == text_length(digest);
    claims->short_digits = is_short ? text_length(digest) : 0;
}

enum certainty digest_certainty(struct text word, const struct algorithms *algorithms) {
    struct claims claims = {0};
    claims_add(&claims, word, algorithms, ANY_FORM, false);
    return claims.certainty;
}

bool explain_digest(struct text word, const struct algorithms *algorithms, char cause[CAUSE_MAX]) {
    const size_t digits = count_hex_digits(word);
    struct digest wide = {.form = FORM_BASE64, .width = 64};
    if (digits == text_length(word) && digits >= 32) {
        because(cause, "a sum of %zu digits is not a CRC, but %s", digits,
                digits == 32   ? "likely MD5"
                : digits == 40 ? "likely SHA-1"
                               : "a hash such as SHA-2");
    } else if (digest_read(&wide, word) == CERTAIN ||
               (digits == text_length(word) && digits == 16)) {
        because(cause, "a 64-bit checksum, which %s doesn't give; -a sets the model",
                algorithms->at[0]->label);
    } else if (digits == text_length(word) && digits > 0) {
        because(cause, "a checksum of %zu digits where %d are expected; -a sets the model", digits,
                hex_digits(algorithms->at[0]->width));
    } else {
        return false;
    }
    return true;
}

void claims_request(const struct claims *claims, uint64_t part_size, struct sums *sums) {
    for (const struct claim *claim = claims->at; claim != claims->at + claims->count; claim++) {
        const bool is_composite = claim->digest.form == FORM_COMPOSITE;
        sums_request(sums, (struct sum){.algorithm = claim->algorithm,
                                        .part_size = is_composite ? MIB : 0,
                                        .keeps_parts = is_composite});
        if (is_composite && part_size != 0 && part_size != AWS_PART_SIZE) {
            sums_request(sums, (struct sum){.algorithm = claim->algorithm, .part_size = part_size});
        }
    }
}

static struct match match_one(const struct claim *claim, const struct sum *sum, uint64_t size) {
    const struct digest *digest = &claim->digest;
    uint64_t part_size = sum->part_size;
    bool is_true = digest->crc == shown_crc(sum, digest->form, size);
    if (sum->algorithm != claim->algorithm ||
        (digest->form == FORM_COMPOSITE) != (part_size != 0)) {
        is_true = false;
    } else if (sum->keeps_parts) {
        part_size = search_part_size(sum->algorithm, sum->parts, size, digest->crc, digest->parts);
        is_true = part_size != 0;
    } else if (part_size != 0) {
        is_true &= digest->parts == count_parts(size, part_size);
    }
    return (struct match){is_true ? claim : NULL, part_size};
}

struct match claims_match(const struct claims *claims, const struct sums *sums) {
    struct match match = {0};
    if (claims->has_size && claims->size != sums->size) {
        return match;
    }
    for (size_t claim = 0; claim < claims->count && match.claim == NULL; claim++) {
        for (size_t sum = 0; sum < sums->count && match.claim == NULL; sum++) {
            match = match_one(&claims->at[claim], &sums->at[sum], sums->size);
        }
    }
    return match;
}

void describe_match(struct string *text, struct match match) {
    const struct digest *digest = &match.claim->digest;
    string_format(text, "%s, %s", match.claim->algorithm->label, form_name(digest->form));
    if (digest->form == FORM_COMPOSITE && digest->parts == 1) {
        string_append(text, " of one part");
    } else if (digest->form == FORM_COMPOSITE) {
        const bool is_round = match.part_size % MIB == 0;
        string_format(text, " with parts of %" PRIu64 " %s",
                      is_round ? match.part_size / MIB : match.part_size,
                      is_round ? "MiB" : "bytes");
    }
}
