/* Decimal and hex digits, eight to a word. Every text that is read is followed by SPLIT_PADDING
 * bytes. What writes returns the end of its text, and may touch a word past that. */
#ifndef HOTLOOP_COPY_DIGITS_H
#define HOTLOOP_COPY_DIGITS_H

#include <postgres.h>

#include <port/pg_bswap.h>

#if PG_VERSION_NUM >= 160000
#include <varatt.h>
#endif

#include "splitter.h"

#define INLINE static HOTLOOP_ALWAYS_INLINE
#define EVERY_BYTE(byte) (UINT64_MAX / 0xff * (byte))

enum { DIGITS_MAX = 19 }; /* that always fit in 64 bits */

/* clang-format off */
static const uint64 powers_of_ten[DIGITS_MAX + 1] = {
    1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000, 10000000000,
    100000000000, 1000000000000, 10000000000000, 100000000000000, 1000000000000000,
    10000000000000000, 100000000000000000, 1000000000000000000, 10000000000000000000U};
/* clang-format on */

/* The first byte is the lowest. */
INLINE uint64 word_at(const char *text) {
    uint64 word;
    memcpy(&word, text, sizeof word);
#ifdef WORDS_BIGENDIAN
    word = pg_bswap64(word);
#endif
    return word;
}

INLINE uint16 big_endian_16(const char *bytes) {
    uint16 number;
    memcpy(&number, bytes, sizeof number);
    return pg_ntoh16(number);
}

INLINE uint32 big_endian_32(const char *bytes) {
    uint32 number;
    memcpy(&number, bytes, sizeof number);
    return pg_ntoh32(number);
}

INLINE uint64 big_endian_64(const char *bytes) {
    return pg_bswap64(word_at(bytes));
}

INLINE char *put_word(uint64 word, char *to) {
    word = pg_hton64(pg_bswap64(word));
    return (char *)memcpy(to, &word, sizeof word) + sizeof word;
}

INLINE char *put_big_endian_16(uint16 number, char *to) {
    number = pg_hton16(number);
    return (char *)memcpy(to, &number, sizeof number) + sizeof number;
}

INLINE char *put_big_endian_32(uint32 number, char *to) {
    number = pg_hton32(number);
    return (char *)memcpy(to, &number, sizeof number) + sizeof number;
}

/* The mask of a word's first 0 to 7 bytes. */
INLINE uint64 first_bytes(size_t count) {
    return ~(UINT64_MAX << 8 * count);
}

/* The top bit of the first byte that is over its limit, which is under 128, and maybe of later
 * ones. */
INLINE uint64 bytes_over(uint64 word, uint64 limits) {
    return ((word + (EVERY_BYTE(0x7f) - limits)) | word) & EVERY_BYTE(0x80);
}

/* How many digits the text starts with. */
INLINE size_t count_digits(const char *text, size_t size) {
    for (size_t count = 0; count < size; count += 8) {
        const uint64 others = bytes_over(word_at(text + count) ^ EVERY_BYTE('0'), EVERY_BYTE(9));
        if (others != 0) {
            return Min(size, count + (size_t)__builtin_ctzll(others) / 8);
        }
    }
    return size;
}

/* From a word of digits, one whose byte n is the two-digit number that starts there. */
INLINE uint64 pairs_of(uint64 digits) {
    return digits * 10 + (digits >> 8);
}

/* 1 to 8 bytes as eight digits with zeros in front. Any that isn't a digit gives a byte over 9. */
INLINE uint64 digits_at(const char *text, size_t count) {
    return (word_at(text) ^ EVERY_BYTE('0')) << (64 - 8 * count);
}

/* Each product joins neighbours: digits into pairs, pairs into fours, and fours into the whole. */
INLINE uint64 value_of(uint64 digits) {
    const uint64 pairs = pairs_of(digits) & UINT64_C(0x00ff00ff00ff00ff);
    const uint64 fours = pairs * (100 << 16 | 1) >> 16 & UINT64_C(0x0000ffff0000ffff);
    return fours * (UINT64_C(10000) << 32 | 1) >> 32;
}

INLINE uint64 short_value(const char *text, size_t count) {
    return value_of(digits_at(text, count));
}

/* The value of up to DIGITS_MAX digits. */
INLINE uint64 long_value(const char *text, size_t count) {
    if (likely(count <= 8)) {
        return count > 0 ? short_value(text, count) : 0;
    }
    size_t done = (count - 1) % 8 + 1;
    uint64 value = short_value(text, done);
    for (; done < count; done += 8) {
        value = value * powers_of_ten[8] + short_value(text + done, 8);
    }
    return value;
}

/* For two numbers under 10000. */
extern const uint32 four_digits[10000];
INLINE uint64 digits_of_fours(uint32 first, uint32 second) {
    return four_digits[first] | (uint64)four_digits[second] << 32;
}

/* The reverse of value_of. */
INLINE uint64 digits_of(uint32 number) {
    return digits_of_fours(number / 10000, number % 10000);
}

INLINE char *put_digits(uint64 digits, char *to) {
    return put_word(digits | EVERY_BYTE('0'), to);
}

/* Without the zeros in front, but with at least one digit. */
INLINE char *put_whole_part(uint64 digits, char *to) {
    const int zeros = __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    return put_digits(digits >> 8 * zeros, to) - zeros;
}

/* A point and the digits without the zeros behind, or nothing if that is all they are. */
INLINE char *put_fraction(uint64 digits, char *to) {
    *to = '.';
    const char *end = put_digits(digits, to + 1) - __builtin_clzll(digits | 1) / 8;
    return to + (end - to) * (digits != 0);
}

INLINE uint64 spelled_nibbles(uint64 nibbles) {
    const uint64 over_nine = (nibbles + EVERY_BYTE(6)) >> 4 & EVERY_BYTE(1);
    return (nibbles & EVERY_BYTE(0x0f)) + EVERY_BYTE('0') + ('a' - ':') * over_nine;
}

/* The eight hex digits of four bytes. */
INLINE uint64 hex_of(const char *bytes) {
    const uint64 all = pg_bswap32(big_endian_32(bytes));
    const uint64 fours = (all | all << 16) & UINT64_C(0x0000ffff0000ffff);
    const uint64 pairs = (fours | fours << 8) & UINT64_C(0x00ff00ff00ff00ff);
    return spelled_nibbles((pairs >> 4 | pairs << 8) & EVERY_BYTE(0x0f));
}

/* Writes the four bytes of eight hex digits. Returns 0 if that is what they are. */
INLINE uint64 write_hex(uint64 word, void *bytes) {
    const uint64 letters = word >> 6 & EVERY_BYTE(1);
    const uint64 nibbles = (word & EVERY_BYTE(0x0f)) + 9 * letters;

    /* Each nibble is spelled again, which has to give what was there, in lower case. */
    const uint64 spelled = spelled_nibbles(nibbles);
    const uint64 pairs = (nibbles << 4 | nibbles >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    const uint64 fours = (pairs | pairs >> 8) & UINT64_C(0x0000ffff0000ffff);
    const uint32 all = pg_hton32(pg_bswap32((uint32)(fours | fours >> 16)));
    memcpy(bytes, &all, sizeof all);
    return spelled ^ (word | letters << 5);
}

#endif
