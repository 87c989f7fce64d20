#include "lists/claims.h"

#include <inttypes.h>
#include <stdlib.h>

/* S3 takes parts of up to 5 GiB. */
enum { MIB = 1 << 20, PART_MIBS_MAX = 5 * 1024 };

bool has_composite(const struct algorithm *algorithm) {
    return algorithm_is(algorithm, LABEL_CRC32C) || algorithm_is(algorithm, LABEL_CRC32);
}

uint64_t cksum_of(const struct algorithm *algorithm, uint64_t crc, uint64_t size) {
    for (; size != 0; size >>= 8) {
        crc = algorithm_update(algorithm, crc, &(uint8_t){(uint8_t)size}, 1);
    }
    return crc;
}

void claims_clear(struct claims *claims) {
    claims->count = claims->short_digits = 0;
    claims->certainty = NOT_A_DIGEST;
    claims->has_size = false;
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

bool explain_digest(struct text word, const struct algorithms *algorithms, char cause[CAUSE_MAX]) {
    const size_t digits = count_hex_digits(word);
    struct digest wide = {.form = FORM_BASE64, .width = 64};
    if (digits == text_length(word) && digits >= 32) {
        snprintf(cause, CAUSE_MAX, "a sum of %zu digits is not a CRC, but %s", digits,
                 digits == 32   ? "likely MD5"
                 : digits == 40 ? "likely SHA-1"
                                : "a hash such as SHA-2");
    } else if (digest_read(&wide, word) == CERTAIN ||
               (digits == text_length(word) && digits == 16)) {
        snprintf(cause, CAUSE_MAX, "a 64-bit checksum, which %s doesn't give; -a sets the model",
                 algorithms->at[0]->label);
    } else if (digits == text_length(word) && digits > 0) {
        snprintf(cause, CAUSE_MAX,
                 "a checksum of %zu digits where %d are expected; -a sets the model", digits,
                 hex_digits(algorithms->at[0]->width));
    } else {
        return false;
    }
    return true;
}

static void request(struct file *file, struct sum wanted) {
    size_t index = 0;
    while (index < file->count && (file->sums[index].algorithm != wanted.algorithm ||
                                   file->sums[index].part_size != wanted.part_size)) {
        index++;
    }
    if (index == file->count && index < SUMS_MAX) {
        file->sums[file->count++] = wanted;
    }
}

void claims_request(const struct claims *claims, uint64_t part_size, struct file *file) {
    for (const struct claim *claim = claims->at; claim != claims->at + claims->count; claim++) {
        const bool is_composite = claim->digest.form == FORM_COMPOSITE;
        request(file, (struct sum){.algorithm = claim->algorithm,
                                   .part_size = is_composite ? MIB : 0,
                                   .keeps_parts = is_composite});
        if (is_composite && part_size != 0 && part_size != AWS_PART_SIZE) {
            request(file, (struct sum){.algorithm = claim->algorithm, .part_size = part_size});
        }
    }
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* From the CRC of each MiB, that of the first n MiB for each n. */
static uint32_t *prefix_crcs(const struct sum *sum, uint64_t size) {
    const size_t count = (size_t)count_parts(size, MIB);
    uint32_t *prefixes = allocated(calloc(count + 1, sizeof *prefixes));
    prefixes[0] = (uint32_t)algorithm_empty(sum->algorithm);
    for (size_t at = 0; at < count; at++) {
        prefixes[at + 1] =
            (uint32_t)hotloop_model_combine(sum->algorithm->model, prefixes[at], sum->parts[at],
                                            smaller(MIB, size - (uint64_t)at * MIB));
    }
    return prefixes;
}

static uint64_t composite_of(const struct algorithm *algorithm, const uint32_t *prefixes,
                             uint64_t size, uint64_t part_mibs) {
    const uint64_t count = count_parts(size, MIB);
    uint64_t crc = algorithm_empty(algorithm);
    for (uint64_t first = 0; first < count; first += part_mibs) {
        const uint64_t part_crc = hotloop_model_remove_prefix(
            algorithm->model, prefixes[smaller(first + part_mibs, count)], prefixes[first],
            smaller(part_mibs * MIB, size - first * MIB));
        crc = add_part_crc(algorithm, crc, part_crc);
    }
    return crc;
}

/* The whole-MiB part size that gives the digest, or 0. */
static uint64_t search_part_size(const struct digest *digest, const struct sum *sum,
                                 uint64_t size) {
    uint32_t *prefixes = prefix_crcs(sum, size);
    const uint64_t count = count_parts(size, MIB), least = count_parts(count, digest->parts);
    const uint64_t most = digest->parts == 1 || least > PART_MIBS_MAX ? least : PART_MIBS_MAX;
    uint64_t found = 0;
    for (uint64_t mibs = least;
         found == 0 && mibs <= most && count_parts(count, mibs) == digest->parts; mibs++) {
        found = composite_of(sum->algorithm, prefixes, size, mibs) == digest->crc ? mibs * MIB : 0;
    }
    free(prefixes);
    return found;
}

/* In decimal, CRC-32/CKSUM is what cksum prints. */
static struct match match_one(const struct claim *claim, const struct sum *sum, uint64_t size) {
    const struct digest *digest = &claim->digest;
    uint64_t part_size = sum->part_size;
    bool is_true = digest->crc == sum->crc;
    if (sum->algorithm != claim->algorithm ||
        (digest->form == FORM_COMPOSITE) != (part_size != 0)) {
        is_true = false;
    } else if (sum->keeps_parts) {
        part_size = search_part_size(digest, sum, size);
        is_true = part_size != 0;
    } else if (part_size != 0) {
        is_true &= digest->parts == count_parts(size, part_size);
    } else if (digest->form == FORM_DECIMAL && algorithm_is(claim->algorithm, LABEL_CKSUM)) {
        is_true = digest->crc == cksum_of(claim->algorithm, sum->crc, size);
    }
    return (struct match){is_true ? claim : NULL, part_size};
}

struct match claims_match(const struct claims *claims, const struct file *file) {
    struct match match = {0};
    if (claims->has_size && claims->size != file->size) {
        return match;
    }
    for (size_t claim = 0; claim < claims->count && match.claim == NULL; claim++) {
        for (size_t sum = 0; sum < file->count && match.claim == NULL; sum++) {
            match = match_one(&claims->at[claim], &file->sums[sum], file->size);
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
