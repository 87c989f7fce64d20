#include "crc/crc.h"

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const char *const form_names[FORMS] = {"hex",    "S3 composite",         "signed decimal",
                                       "base64", "little-endian base64", "decimal"};

static const char *to_base64(uint64_t crc, uint32_t width) {
    const int bytes = BYTE_COUNT(width);
    char text[] = "============";
    crc <<= 64 - 8 * bytes;
    for (int at = 0; 6 * at < 8 * bytes; at++, crc <<= 6) {
        text[at] = BASE64[crc >> 58];
    }
    return copy_text((struct text){text, text + (bytes + 2) / 3 * 4});
}

const char *digest_text(struct digest digest) {
    const uint64_t crc = digest.form == FORM_AZURE ? __builtin_bswap64(digest.crc) : digest.crc;
    switch (digest.form) {
    case FORM_HEX:
        return formatted(digest.is_upper_case ? "%0*" PRIX64 : "%0*" PRIx64,
                         HEX_DIGITS(digest.width), crc);
    case FORM_DECIMAL:
        return formatted("%" PRIu64, crc);
    case FORM_COMPOSITE:
        return formatted("%s-%" PRIu64, to_base64(crc, digest.width), digest.parts);
    default:
        return to_base64(crc, digest.width);
    }
}

size_t count_hex_digits(struct text word) {
    return text_is_all(word, isxdigit) ? text_length(word) : 0;
}

static int is_base32(int character) {
    return isalpha(character) || (character >= '2' && character <= '7');
}

bool is_other_digest(struct text word) {
    const size_t length = text_length(word);
    return length >= 32 && (text_is_all(word, isxdigit) ||
                            ((length == 32 || length == 39) && text_is_all(word, is_base32)));
}

static enum certainty read_hex(struct digest *digest, struct text text) {
    const bool has_prefix = text_length(text) > 2 && strncasecmp(text.begin, "0x", 2) == 0;
    text.begin += has_prefix ? 2 : 0;
    const size_t count = text_length(text), full = (size_t)HEX_DIGITS(digest->width);
    if (count > full || !read_number(text, 16, &digest->crc)) {
        return NOT_A_DIGEST;
    }
    digest->is_upper_case = strcspn(text.begin, "ABCDEF") < count;
    const bool is_likely = has_prefix || (count + 1 == full && full >= 8);
    return count == full ? CERTAIN : is_likely ? LIKELY : POSSIBLE;
}

/* Encoding the result again checks the alphabet, the length and the padding at once. URL-safe
 * base64 has "-" and "_" for "+" and "/", and without its padding looks like any word. */
static enum certainty read_base64(struct digest *digest, struct text text) {
    const size_t length = text_length(text), bits = 8 * (size_t)BYTE_COUNT(digest->width);
    if (6 * length < bits || length > 12) {
        return NOT_A_DIGEST;
    }
    const char *plain = replaced(replaced(copy_text(text), "-", "+"), "_", "/");
    for (size_t at = 0; 6 * at < bits; at++) {
        const char *digit = or_else(strchr(BASE64, plain[at]), BASE64);
        digest->crc |= (uint64_t)(digit - BASE64) << 58 >> 6 * at;
    }
    const char *again = to_base64(digest->crc >>= 64 - bits, digest->width);
    const bool is_likely = bits >= 32 && starts_with(text.begin, plain);
    const enum certainty certainty = is_same(again, plain) ? CERTAIN
                                     : is_likely           ? LIKELY
                                                           : POSSIBLE;
    return starts_with(again, plain) ? certainty : NOT_A_DIGEST;
}

static enum certainty read_composite(struct digest *digest, struct text text) {
    struct text count = {text.end, text.end};
    while (count.begin != text.begin && count.begin[-1] != '-') {
        count.begin--;
    }
    return count.begin != text.begin && read_number(count, 10, &digest->parts) && digest->parts > 0
               ? read_base64(digest, (struct text){text.begin, count.begin - 1})
               : NOT_A_DIGEST;
}

static enum certainty read_decimal(struct digest *digest, struct text text) {
    const bool is_valid = text_length(text) <= 20 && read_number(text, 10, &digest->crc);
    return !is_valid ? NOT_A_DIGEST : text_length(text) > 16 ? LIKELY : POSSIBLE;
}

/* Two's complement, in the CRC's width. */
static enum certainty read_signed(struct digest *digest, struct text text) {
    const uint64_t mask = UINT64_MAX >> (64 - digest->width);
    uint64_t size = 0;
    const bool is_valid = *text.begin == '-' &&
                          read_number((struct text){text.begin + 1, text.end}, 10, &size) &&
                          size - 1 <= mask / 2;
    digest->crc = -size & mask;
    return is_valid ? CERTAIN : NOT_A_DIGEST;
}

/* Azure's form can't be told from plain base64, so it is never read as such. */
enum certainty digest_read(struct digest *digest, struct text text) {
    static enum certainty (*const readers[FORMS])(struct digest *, struct text) = {
        read_hex, read_composite, read_signed, read_base64, NULL, read_decimal};
    *digest = (struct digest){.form = digest->form, .width = digest->width};
    const bool can_read = readers[digest->form] != NULL && text_length(text) > 0;
    const enum certainty certainty = can_read ? readers[digest->form](digest, text) : NOT_A_DIGEST;
    return digest->crc >> (digest->width - 1) <= 1 ? certainty : NOT_A_DIGEST;
}
