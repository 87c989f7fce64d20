#include "crc/digest.h"

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static size_t whole_byte_bits(uint32_t width) {
    return (size_t)(width + 7) / 8 * 8;
}

/* Returns the length with padding. */
static size_t to_base64(uint64_t crc, uint32_t width, char text[12]) {
    const size_t bits = whole_byte_bits(width);
    size_t length = 0;
    for (crc <<= 64 - bits; 6 * length < bits; crc <<= 6) {
        text[length++] = BASE64[crc >> 58];
    }
    while (length % 4 != 0) {
        text[length++] = '=';
    }
    return length;
}

void digest_write(struct string *line, const struct digest *digest) {
    char text[16];
    const uint64_t crc = digest->crc;
    if (digest->form == FORM_DECIMAL) {
        string_format(line, "%" PRIu64, crc);
    } else if (digest->form == FORM_HEX) {
        string_format(line, digest->is_upper_case ? "%0*" PRIX64 : "%0*" PRIx64,
                      hex_digits(digest->width), crc);
    } else {
        const uint64_t shown = digest->form == FORM_AZURE ? __builtin_bswap64(crc) : crc;
        string_add(line, text, to_base64(shown, digest->width, text));
    }
    if (digest->form == FORM_COMPOSITE) {
        string_format(line, "-%" PRIu64, digest->parts);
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
    const bool has_prefix = text_length(text) > 2 && text.begin[0] == '0' &&
                            tolower((unsigned char)text.begin[1]) == 'x';
    text.begin += has_prefix ? 2 : 0;
    const size_t count = text_length(text), full = (size_t)hex_digits(digest->width);
    if (count > full || !read_number(text, 16, &digest->crc)) {
        return NOT_A_DIGEST;
    }
    digest->is_upper_case = strcspn(text.begin, "ABCDEF") < count;
    return count == full                                    ? CERTAIN
           : has_prefix || (count + 1 == full && full >= 8) ? LIKELY
                                                            : POSSIBLE;
}

/* Encoding the result again checks the alphabet, the length and the padding at once. URL-safe
 * base64 has "-" and "_" for "+" and "/", and without its padding looks like any word. */
static enum certainty read_base64(struct digest *digest, struct text text) {
    const size_t length = text_length(text), bits = whole_byte_bits(digest->width);
    char plain[12], again[12];
    if (6 * length < bits || length > sizeof again) {
        return NOT_A_DIGEST;
    }
    for (size_t at = 0; at < length; at++) {
        plain[at] = (char)(text.begin[at] == '-'   ? '+'
                           : text.begin[at] == '_' ? '/'
                                                   : text.begin[at]);
        const char *digit = memchr(BASE64, plain[at], sizeof BASE64);
        digest->crc |=
            digit != NULL && 6 * at < bits ? (uint64_t)(digit - BASE64) << 58 >> 6 * at : 0;
    }
    digest->crc >>= 64 - bits;
    const size_t padded = to_base64(digest->crc, digest->width, again);
    if (length > padded || memcmp(plain, again, length) != 0) {
        return NOT_A_DIGEST;
    }
    return length == padded                                       ? CERTAIN
           : bits >= 32 && memcmp(text.begin, plain, length) == 0 ? LIKELY
                                                                  : POSSIBLE;
}

static enum certainty read_composite(struct digest *digest, struct text text) {
    const char *dash = NULL;
    for (const char *next = text.begin; next != text.end; next++) {
        dash = *next == '-' ? next : dash;
    }
    return dash != NULL && read_number((struct text){dash + 1, text.end}, 10, &digest->parts) &&
                   digest->parts > 0
               ? read_base64(digest, (struct text){text.begin, dash})
               : NOT_A_DIGEST;
}

static enum certainty read_decimal(struct digest *digest, struct text text) {
    return text_length(text) > 20 || !read_number(text, 10, &digest->crc) ? NOT_A_DIGEST
           : text_length(text) > 16                                       ? LIKELY
                                                                          : POSSIBLE;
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
static const struct {
    const char *name;
    enum certainty (*read)(struct digest *digest, struct text text);
} forms[FORMS] = {
    [FORM_HEX] = {"hex", read_hex},
    [FORM_COMPOSITE] = {"S3 composite", read_composite},
    [FORM_SIGNED] = {"signed decimal", read_signed},
    [FORM_BASE64] = {"base64", read_base64},
    [FORM_AZURE] = {"little-endian base64", NULL},
    [FORM_DECIMAL] = {"decimal", read_decimal},
};

enum certainty digest_read(struct digest *digest, struct text text) {
    *digest = (struct digest){.form = digest->form, .width = digest->width};
    const bool is_readable = forms[digest->form].read != NULL && text_length(text) > 0;
    const enum certainty certainty =
        is_readable ? forms[digest->form].read(digest, text) : NOT_A_DIGEST;
    return digest->crc >> (digest->width - 1) <= 1 ? certainty : NOT_A_DIGEST;
}

const char *form_name(enum form form) {
    return forms[form].name;
}
