#include "reference.h"

#include <string.h>

static uint64_t reversed(uint64_t value, unsigned bits) {
    uint64_t result = 0;
    for (unsigned bit = 0; bit < bits; bit++) {
        result = result << 1 | (value >> bit & 1);
    }
    return result;
}

static uint64_t finish(const hotloop_params *params, uint64_t remainder) {
    return (params->refout ? reversed(remainder, params->width) : remainder) ^ params->xorout;
}

static uint64_t unfinish(const hotloop_params *params, uint64_t crc) {
    crc ^= params->xorout;
    return params->refout ? reversed(crc, params->width) : crc;
}

static uint64_t feed_bits(const hotloop_params *params, uint64_t remainder, unsigned byte,
                          size_t count) {
    const uint64_t top = UINT64_C(1) << (params->width - 1);
    for (unsigned bit = 0; bit < count; bit++) {
        const uint64_t in = byte >> (params->refin ? bit : 7 - bit) & 1;
        const uint64_t out = (remainder & top) != 0;
        remainder = (remainder & ~top) << 1 ^ (in ^ out) * params->poly;
    }
    return remainder;
}

static uint64_t feed(const hotloop_params *params, uint64_t remainder, unsigned byte) {
    return feed_bits(params, remainder, byte, 8);
}

/* An emulator would take minutes over megabytes. feed is linear, so this tabulates its answers for
 * each byte of the message and for each top byte of the remainder. */
enum { BIT_BY_BIT_MAX = 8192 };

static uint64_t feed_many(const hotloop_params *params, uint64_t remainder, const uint8_t *data,
                          size_t size) {
    const unsigned low_bits = params->width - 8;
    uint64_t of_byte[256], of_top[256];
    for (unsigned byte = 0; byte < 256; byte++) {
        of_byte[byte] = feed(params, 0, byte);
        of_top[byte] = feed(params, (uint64_t)byte << low_bits, 0);
    }
    for (size_t at = 0; at < size; at++) {
        const uint64_t top = remainder >> low_bits;
        remainder = (remainder ^ top << low_bits) << 8 ^ of_top[top] ^ of_byte[data[at]];
    }
    return remainder;
}

uint64_t reference_empty(const hotloop_params *params) {
    return finish(params, params->init);
}

uint64_t reference_update(const hotloop_params *params, uint64_t crc, const void *data,
                          size_t size) {
    uint64_t remainder = unfinish(params, crc);
    if (size > BIT_BY_BIT_MAX && params->width >= 8) {
        return finish(params, feed_many(params, remainder, data, size));
    }
    for (size_t at = 0; at < size; at++) {
        remainder = feed(params, remainder, ((const uint8_t *)data)[at]);
    }
    return finish(params, remainder);
}

uint64_t reference_update_bits(const hotloop_params *params, uint64_t crc, const uint8_t *data,
                               size_t count) {
    uint64_t remainder = unfinish(params, crc);
    for (size_t done = 0; done < count; done += 8) {
        remainder =
            feed_bits(params, remainder, data[done / 8], count - done < 8 ? count - done : 8);
    }
    return finish(params, remainder);
}

static uint64_t apply(const uint64_t *columns, uint64_t vector) {
    uint64_t result = 0;
    for (; vector != 0; vector >>= 1, columns++) {
        result ^= (vector & 1) * *columns;
    }
    return result;
}

uint64_t reference_zeros(const hotloop_params *params, uint64_t crc, uint64_t count) {
    uint64_t matrix[64] = {0}, square[64] = {0}, remainder = unfinish(params, crc);
    for (unsigned bit = 0; bit < params->width; bit++) {
        matrix[bit] = feed(params, UINT64_C(1) << bit, 0);
    }
    for (; count != 0; count >>= 1) {
        if (count & 1) {
            remainder = apply(matrix, remainder);
        }
        for (unsigned bit = 0; bit < params->width; bit++) {
            square[bit] = apply(matrix, matrix[bit]);
        }
        memcpy(matrix, square, sizeof matrix);
    }
    return finish(params, remainder);
}

uint32_t reference_pg_legacy(uint32_t crc, const void *data, size_t size) {
    uint32_t state = ~crc;
    for (size_t at = 0; at < size; at++) {
        uint32_t entry = state >> 24 ^ ((const uint8_t *)data)[at];
        for (unsigned bit = 0; bit < 8; bit++) {
            entry = entry >> 1 ^ (entry & 1) * 0xedb88320;
        }
        state = entry ^ state << 8;
    }
    return ~state;
}
