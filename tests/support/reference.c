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

static uint64_t feed(const hotloop_params *params, uint64_t remainder, unsigned byte) {
    const uint64_t top = UINT64_C(1) << (params->width - 1);
    for (unsigned bit = 0; bit < 8; bit++) {
        const uint64_t in = byte >> (params->refin ? bit : 7 - bit) & 1;
        const uint64_t out = (remainder & top) != 0;
        remainder = (remainder & ~top) << 1 ^ (in ^ out) * params->poly;
    }
    return remainder;
}

uint64_t reference_empty(const hotloop_params *params) {
    return finish(params, params->init);
}

uint64_t reference_update(const hotloop_params *params, uint64_t crc, const void *data,
                          size_t size) {
    uint64_t remainder = unfinish(params, crc);
    for (size_t at = 0; at < size; at++) {
        remainder = feed(params, remainder, ((const uint8_t *)data)[at]);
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
