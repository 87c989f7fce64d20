#include "lists/digest.h"

#include "params.h"

#include <ctype.h>
#include <string.h>

static const char HEX[] = "0123456789abcdef";
static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static bool fits(uint64_t crc, uint32_t width) {
    return crc >> (width - 1) <= 1;
}

static size_t whole_byte_bits(uint32_t width) {
    return (size_t)(width + 7) / 8 * 8;
}

void digest_to_base64(uint64_t crc, uint32_t width, char text[DIGEST_TEXT_MAX]) {
    const size_t bits = whole_byte_bits(width);
    size_t length = 0;
    for (crc <<= 64 - bits; 6 * length < bits; crc <<= 6) {
        text[length++] = BASE64[crc >> 58];
    }
    while (length % 4 != 0) {
        text[length++] = '=';
    }
    text[length] = '\0';
}

bool digest_from_hex(const char *text, size_t length, uint32_t width, uint64_t *crc) {
    *crc = 0;
    for (size_t at = 0; at < length; at++) {
        const char *digit = strchr(HEX, tolower((unsigned char)text[at]));
        if (digit == NULL || *digit == '\0') {
            return false;
        }
        *crc = *crc << 4 | (uint64_t)(digit - HEX);
    }
    return length == (size_t)hex_digits(width) && fits(*crc, width);
}

/* Encoding the result again checks the alphabet, the length and the padding at once. */
bool digest_from_base64(const char *text, size_t length, uint32_t width, uint64_t *crc) {
    uint64_t from_top = 0;
    for (size_t at = 0; at < length && 6 * at < 64; at++) {
        const char *digit = strchr(BASE64, text[at]);
        from_top |= (digit != NULL ? (uint64_t)(digit - BASE64) : 0) << 58 >> 6 * at;
    }
    *crc = from_top >> (64 - whole_byte_bits(width));
    char again[DIGEST_TEXT_MAX];
    digest_to_base64(*crc, width, again);
    return length == strlen(again) && memcmp(text, again, length) == 0 && fits(*crc, width);
}
