/* A network is only right if it really is a multiple of its polynomial. This multiplies one out
 * from the table that the kernels run, by following a single 1 of the quotient through its steps.
 */
#ifndef TESTS_CONSTANTS_NETWORK_CHECK_H
#define TESTS_CONSTANTS_NETWORK_CHECK_H

#include "constants/networks.h"

#include <string.h>

enum { DELAY_MAX = 400, UNSET = 4 };

struct table {
    unsigned width;
    uint64_t poly;
    size_t degree, round, stored;
    size_t sums[16][4]; /* the first of a row is where it goes, and 0 after the last row */
};

#define ROW_OF_SUM(...) PADDED_ROW(__VA_ARGS__, NO_TERM, NO_TERM, )
#define PADDED_ROW(to, a, b, c, ...) {to, a, b, c},
#define TABLE_OF(name, width, poly)                                                                \
    (&(struct table){                                                                              \
        width, poly, name##_DEGREE, name##_ROUND, name##_STORED, {name##_STEP(ROW_OF_SUM)}})

/* Takes a step on chunks of two bits, which are indexed by operand. It returns what the oldest
 * register would make the quotient, or UNSET if a sum reads what it may not. Later steps get
 * `quotient` instead.
 */
static int take_step(const struct table *table, uint8_t *bits, uint8_t message, uint8_t quotient) {
    bits[M] = message;
    bits[Q] = bits[SPARE] = bits[R(0)] = UNSET;
    size_t last_of_oldest = 0;
    for (size_t row = 0; table->sums[row][0] != 0; row++) {
        last_of_oldest = table->sums[row][0] == table->round ? row : last_of_oldest;
    }
    for (size_t row = 0; table->sums[row][0] != 0; row++) {
        const size_t *sum = table->sums[row];
        uint8_t value = 0;
        for (const size_t *term = sum + 1; term != sum + 4; term++) {
            const size_t age = *term - HALF_0; /* if it is a HALF */
            if (age < table->round) {
                bits[*term] = (uint8_t)(bits[age + 1] >> 1 | (bits[age] & 1) << 1);
            }
            const size_t reach = R(table->stored) - (bits[R(0)] != UNSET);
            const bool is_old =
                *term > reach || (*term >= table->round + (row <= last_of_oldest) && *term < SPARE);
            if (*term != NO_TERM && (is_old || bits[*term] == UNSET)) {
                return UNSET;
            }
            value ^= bits[*term];
        }
        bits[sum[0]] = value;
        bits[Q] = row >= last_of_oldest ? quotient : UNSET;
    }
    const int result = bits[table->round];
    memmove(&bits[2], &bits[1], table->round - 1);
    memmove(&bits[R(1)], &bits[R(0)], table->stored);
    bits[1] = quotient;
    return result;
}

/* What is wrong with it, or NULL. A delay of n half steps stands for x^(2 * degree - n), and this
 * is Horner's rule for S(x^2) modulo the polynomial: half a chunk has an even number of bits, so
 * only the square has to be a multiple. */
static const char *fault_of(const struct table *table) {
    const uint64_t top = UINT64_C(1) << (table->width - 1);
    uint8_t bits[R(DELAY_MAX)] = {0};
    uint64_t remainder = 0;
    int chunk = 0;
    for (size_t delay = 0, degree = 2 * table->degree; delay < 2 * DELAY_MAX; delay++) {
        chunk = delay % 2 == 0 ? take_step(table, bits, delay == 0, delay == 0) : chunk >> 1;
        if (chunk == UNSET) {
            return "a sum reads what is out of reach";
        }
        if ((delay == 0 || delay >= degree) && (chunk & 1) != (delay <= degree)) {
            return "it lacks the message, or has another degree";
        }
        for (int twice = 0; twice < 2 && delay <= degree; twice++) {
            remainder = (remainder & (top - 1)) << 1 ^ (remainder & top ? table->poly : 0);
        }
        remainder ^= (uint64_t)chunk & 1;
    }
    return remainder != 0 ? "it is no multiple" : NULL;
}

#endif
