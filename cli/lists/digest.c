#include "lists/digest.h"

#include "params.h"

#include <ctype.h>
#include <inttypes.h>

static const char HEX[] = "0123456789abcdef", UPPER_HEX[] = "0123456789ABCDEF";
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
        const size_t count = (size_t)hex_digits(digest->width);
        for (size_t at = 0; at < count; at++) {
            text[at] = (digest->is_upper_case ? UPPER_HEX : HEX)[crc >> 4 * (count - 1 - at) & 15];
        }
        string_add(line, text, count);
    } else {
        const uint64_t shown =
            digest->form == FORM_AZURE ? bytes_reversed(crc, digest->width) : crc;
        string_add(line, text, to_base64(shown, digest->width, text));
    }
    if (digest->form == FORM_COMPOSITE) {
        string_format(line, "-%" PRIu64, digest->parts);
    }
}

bool read_decimal(struct text text, uint64_t *number) {
    *number = 0;
    for (const char *next = text.begin; next != text.end; next++) {
        const uint64_t digit = (uint64_t)(*next - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return text_length(text) > 0;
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
    const size_t count = count_hex_digits(text), full = (size_t)hex_digits(digest->width);
    if (count == 0 || count != text_length(text) || count > full) {
        return NOT_A_DIGEST;
    }
    for (; text.begin != text.end; text.begin++) {
        digest->crc =
            digest->crc << 4 | (uint64_t)(strchr(HEX, tolower((unsigned char)*text.begin)) - HEX);
        digest->is_upper_case |= isupper((unsigned char)*text.begin) != 0;
    }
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
    return dash != NULL && read_decimal((struct text){dash + 1, text.end}, &digest->parts) &&
                   digest->parts > 0
               ? read_base64(digest, (struct text){text.begin, dash})
               : NOT_A_DIGEST;
}

static enum certainty read_number(struct digest *digest, struct text text) {
    return text_length(text) > 20 || !read_decimal(text, &digest->crc) ? NOT_A_DIGEST
           : text_length(text) > 16                                    ? LIKELY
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
    [FORM_DECIMAL] = {"decimal", read_number},
};

enum certainty digest_read(struct digest *digest, struct text text) {
    *digest = (struct digest){.form = digest->form, .width = digest->width};
    const enum certainty certainty = forms[digest->form].read(digest, text);
    return digest->crc >> (digest->width - 1) <= 1 ? certainty : NOT_A_DIGEST;
}

const char *form_name(enum form form) {
    return forms[form].name;
}
