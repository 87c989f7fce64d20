/* Derives a polynomial's constants, for custom models and for the checked-in tables alike. */
#include "constants/constants.h"
#include "constants/gf2.h"

static const uint64_t X = 2;

/* P = x * Q + 1, so x * Q = 1 modulo P. */
static uint64_t inverse_of_x(unsigned width, uint64_t poly) {
    return UINT64_C(1) << (width - 1) | poly >> 1;
}

static uint64_t in_bit_order(const struct constants *constants, uint64_t value) {
    return constants->reflected ? gf2_reflect(value) : value;
}

static uint64_t times_x8(uint64_t value, uint64_t poly) {
    for (int bit = 0; bit < 8; bit++) {
        value = gf2_times_x(value, poly);
    }
    return value;
}

/* Long division of x^128 by G: each step's carry is the next term of the quotient. */
static void derive_barrett(struct constants *constants) {
    const uint64_t poly = constants->poly, top = UINT64_C(1) << 63;
    uint64_t quotient = 0, remainder = poly;
    for (int term = 0; term < 64; term++) {
        quotient = quotient << 1 | remainder >> 63;
        remainder = gf2_times_x(remainder, poly);
    }
    constants->quotient = constants->reflected ? gf2_reflect(top | quotient >> 1) : quotient;
    constants->divisor = constants->reflected ? gf2_reflect(top | poly >> 1) : poly;
    constants->constant_term = -(poly & 1);
}

/* Each K is the one before times x^8, which is a step of the byte table. */
static void derive_near(struct constants *constants, const struct tables64 *tables) {
    const bool reflected = constants->reflected;
    uint64_t power = reflected ? gf2_reflect(X << 6) : byte_swap64(X << 7); /* in message order */
    for (size_t index = NEAR_MAX; index-- > 0;) {
        constants->near[index % 8][index / 8] = reflected ? power : byte_swap64(power);
        power = power >> 8 ^ tables->table[WORD_TABLES][power & 0xff];
    }
}

static enum network network_of(unsigned width, uint64_t poly) {
    static const struct {
        unsigned width;
        uint64_t poly;
    } known[] = {
        [NETWORK_CRC32] = {32, POLY_CRC32},   [NETWORK_CRC32C] = {32, POLY_CRC32C},
        [NETWORK_T10DIF] = {16, POLY_T10DIF}, [NETWORK_CCITT] = {16, POLY_CCITT},
        [NETWORK_ARC] = {16, POLY_ARC},       [NETWORK_NVME] = {64, POLY_CRC64_NVME},
        [NETWORK_XZ] = {64, POLY_CRC64_XZ},
    };
    for (size_t network = 0; network < COUNT_OF(known); network++) {
        if (known[network].width == width && known[network].poly == poly) {
            return (enum network)network;
        }
    }
    return NO_NETWORK;
}

/* x^(8L) = 1 modulo P if K(n + L) = K(n), for an n large enough that both are multiples of G / P.
 * If any L up to PERIOD_MAX will do, so will one in the upper half. It returns 0 if none does. */
static size_t period_of(const struct constants *constants) {
    const size_t index = NEAR_MAX - 16;
    for (size_t period = PERIOD_MAX; period > PERIOD_MAX / 2; period--) {
        if (constants->near[(index - period) % 8][(index - period) / 8] ==
            constants->near[index % 8][index / 8]) {
            return period;
        }
    }
    return 0;
}

/* Entry [i][digit] is unit * step^(digit * 16^i), where unit is 1, or 1/x if reflected. */
static void derive_far(const struct constants *constants, struct far_powers *powers, uint64_t unit,
                       uint64_t step) {
    for (size_t place = 0; place < 16; place++) {
        uint64_t power = unit;
        for (size_t digit = 0; digit < 16; digit++) {
            powers->by_digit[place][digit] = in_bit_order(constants, power);
            power = gf2_multiply(power, step, constants->poly);
        }
        step = constants->reflected ? gf2_times_x(power, constants->poly) : power;
    }
}

static void derive_byte_table(const struct constants *constants, struct tables64 *tables) {
    for (uint64_t byte = 0; byte < 256; byte++) {
        uint64_t state =
            times_x8(constants->reflected ? gf2_reflect(byte) : byte << 56, constants->poly);
        tables->table[WORD_TABLES][byte] =
            constants->reflected ? gf2_reflect(state) : byte_swap64(state);
    }
}

/* Fills in the other tables from the first. */
void hotloop_derive_slicing(struct tables64 *tables) {
    const size_t other_braids = (size_t)SLICE_BYTES * (BRAIDS - 1);
    for (size_t byte = 0; byte < 256; byte++) {
        uint64_t state = tables->table[WORD_TABLES][byte];
        for (size_t zeros = 1; zeros < other_braids + SLICE_BYTES; zeros++) {
            state = state >> 8 ^ tables->table[WORD_TABLES][state & 0xff];
            if (zeros < SLICE_BYTES) {
                tables->table[WORD_TABLES + zeros][byte] = state;
            } else if (zeros >= other_braids) {
                tables->table[BRAID_TABLES + zeros - other_braids][byte] = state;
            }
        }
    }
}

void hotloop_derive_constants(struct constants *constants, struct tables64 *tables, unsigned width,
                              uint64_t poly, bool reflected) {
    const uint64_t inverse = inverse_of_x(width, poly), unit = reflected ? inverse : 1;
    constants->poly = poly << (64 - width);
    constants->reflected = reflected;
    derive_barrett(constants);
    derive_far(constants, &constants->forward, unit, X << 7);
    derive_far(constants, &constants->backward, unit, gf2_power(inverse, 8, constants->poly));
    derive_byte_table(constants, tables);
    derive_near(constants, tables);
    constants->period = period_of(constants);
    constants->network = constants->period != 0 ? NETWORK_PERIODIC : network_of(width, poly);
    hotloop_derive_slicing(tables);
    constants->tables = tables;
}

/* A factor x^32 turns a residue modulo P into a state modulo G. */
static uint32_t merge_power(uint64_t words, uint64_t poly) {
    const uint64_t g = poly << 32;
    uint64_t power =
        gf2_multiply(gf2_power(X, 64 * words, g), gf2_power(inverse_of_x(32, poly), 33, g), g);
    return (uint32_t)gf2_reflect(gf2_multiply(power, UINT64_C(1) << 32, g));
}

void hotloop_derive_merge(struct merge_powers *powers, uint64_t poly) {
    for (uint64_t index = 0; index < MERGE_LOW; index++) {
        powers->low[index] = merge_power(index, poly);
    }
    for (uint64_t index = 0; index < MERGE_HIGH; index++) {
        powers->high[index] = merge_power(index * MERGE_LOW, poly);
    }
}
