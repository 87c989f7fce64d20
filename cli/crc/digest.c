#include "crc/digest.h"

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static size_t whole_byte_bits(uint32_t width) {
    return (size_t)(width + 7) / 8 * 8;
}

static uint64_t bytes_reversed(uint64_t crc, uint32_t width) {
    uint64_t reversed = 0;
    for (size_t bits = whole_byte_bits(width); bits > 0; bits -= 8, crc >>= 8) {
        reversed = reversed << 8 | (crc & 0xff);
    }
    return reversed;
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
        const uint64_t shown =
            digest->form == FORM_AZURE ? bytes_reversed(crc, digest->width) : crc;
        string_add(line, text, to_base64(shown, digest->width, text));
    }
    if (digest->form == FORM_COMPOSITE) {
        string_format(line, "-%" PRIu64, digest->parts);
    }
}

size_t count_hex_digits(struct text text) {
    size_t count = 0;
    while (count < text_length(text) && isxdigit((unsigned char)text.begin[count])) {
        count++;
    }
    return count;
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

/* Encoding the result again checks the alphabet, the length and the padding at once. */
static enum certainty read_base64(struct digest *digest, struct text text) {
    const size_t length = text_length(text), bits = whole_byte_bits(digest->width);
    char again[12];
    if (6 * length < bits || length > sizeof again) {
        return NOT_A_DIGEST;
    }
    for (size_t at = 0; 6 * at < bits; at++) {
        const char *digit = memchr(BASE64, text.begin[at], sizeof BASE64);
        digest->crc |= (digit != NULL ? (uint64_t)(digit - BASE64) : 0) << 58 >> 6 * at;
    }
    digest->crc >>= 64 - bits;
    const size_t padded = to_base64(digest->crc, digest->width, again);
    if (length > padded || memcmp(text.begin, again, length) != 0) {
        return NOT_A_DIGEST;
    }
    return length == padded ? CERTAIN : bits >= 32 ? LIKELY : POSSIBLE;
}

static enum certainty read_azure(struct digest *digest, struct text text) {
    const enum certainty certainty = read_base64(digest, text);
    digest->crc = bytes_reversed(digest->crc, digest->width);
    return certainty;
}

static enum certainty read_composite(struct digest *digest, struct text text) {
    const char *dash = memchr(text.begin, '-', text_length(text));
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

static const struct {
    const char *name;
    enum certainty (*read)(struct digest *digest, struct text text);
} forms[FORMS] = {
    [FORM_HEX] = {"hex", read_hex},
    [FORM_BASE64] = {"base64", read_base64},
    [FORM_AZURE] = {"little-endian base64", read_azure},
    [FORM_COMPOSITE] = {"S3 composite", read_composite},
    [FORM_DECIMAL] = {"decimal", read_decimal},
};

enum certainty digest_read(struct digest *digest, struct text text) {
    *digest = (struct digest){.form = digest->form, .width = digest->width};
    const enum certainty certainty = forms[digest->form].read(digest, text);
    return digest->crc >> (digest->width - 1) <= 1 ? certainty : NOT_A_DIGEST;
}

const char *form_name(enum form form) {
    return forms[form].name;
}
