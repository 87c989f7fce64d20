/* Polynomials over GF(2) modulo G = x^64 + poly, with x^n in bit n. */
#ifndef HOTLOOP_GF2_H
#define HOTLOOP_GF2_H

#include "target.h"

INLINE uint64_t gf2_reflect(uint64_t value) {
    const uint64_t nibbles = UINT64_MAX / 17, pairs = UINT64_MAX / 5, bits = UINT64_MAX / 3;
    value = byte_swap64(value);
    value = (value & nibbles) << 4 | (value >> 4 & nibbles);
    value = (value & pairs) << 2 | (value >> 2 & pairs);
    return (value & bits) << 1 | (value >> 1 & bits);
}

INLINE uint64_t gf2_times_x(uint64_t value, uint64_t poly) {
    return value << 1 ^ (poly & -(value >> 63));
}

/* Horner's rule over the terms of b. */
INLINE uint64_t gf2_multiply(uint64_t a, uint64_t b, uint64_t poly) {
    uint64_t product = 0;
    for (int term = 0; term < 64; term++, b <<= 1) {
        product = gf2_times_x(product, poly) ^ (a & -(b >> 63));
    }
    return product;
}

INLINE uint64_t gf2_power(uint64_t base, uint64_t exponent, uint64_t poly) {
    uint64_t power = 1;
    for (; exponent != 0; exponent >>= 1, base = gf2_multiply(base, base, poly)) {
        if (exponent & 1) {
            power = gf2_multiply(power, base, poly);
        }
    }
    return power;
}

#endif
