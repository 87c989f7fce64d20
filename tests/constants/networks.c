/* A network is only right if it really is a multiple of its polynomial. This multiplies each out
 * from the table that the kernels run, as a polynomial in z, which is the delay of one step. */
#include "support.h"

#include "constants/networks.h"

#include <string.h>

enum { DELAY_MAX = 400, REGISTERS_DELAY_MAX = 16 };

struct term {
    enum signal sum, signal;
    size_t delay;
};

struct table {
    const char *name;
    unsigned width;
    uint64_t poly;
    size_t degree, round, ring;
    struct term terms[24];
    size_t count;
};

/* [signal][n] is whether the signal has the term q@n. */
typedef bool expansion[M][DELAY_MAX];

/* Each pass takes the sums one level further from Q. Returns in [Q] what is added to the message.
 */
static void multiply_out(const struct table *table, expansion sums) {
    expansion known = {[Q] = {true}};
    for (size_t pass = 0; pass < M; pass++) {
        memset(sums, 0, sizeof known);
        for (const struct term *term = table->terms; term != table->terms + table->count; term++) {
            for (size_t delay = 0; term->signal != M && delay + term->delay < DELAY_MAX; delay++) {
                sums[term->sum][delay + term->delay] ^= known[term->signal][delay];
            }
        }
        memcpy(known[A], sums[A], sizeof known - sizeof known[Q]);
    }
}

/* Horner's rule for S(x^2) modulo the polynomial, where q@n stands for x^(degree - n). A lane has
 * an even number of bits, so the square is all that has to be a multiple. */
static uint64_t remainder_of_square(const struct table *table, const bool *feedback) {
    const uint64_t top = UINT64_C(1) << (table->width - 1);
    uint64_t remainder = 1;
    for (size_t delay = 1; delay <= table->degree; delay++) {
        for (int twice = 0; twice < 2; twice++) {
            remainder = (remainder & (top - 1)) << 1 ^ (remainder & top ? table->poly : 0);
        }
        remainder ^= feedback[delay];
    }
    return remainder;
}

static void check_multiple(const struct table *table) {
    expansion sums;
    multiply_out(table, sums);
    size_t degree = DELAY_MAX - 1;
    while (degree > 0 && !sums[Q][degree]) {
        degree--;
    }
    cr_assert(degree == table->degree && !sums[Q][0], "%s has degree %zu", table->name, degree);
    const uint64_t remainder = remainder_of_square(table, sums[Q]);
    cr_assert(remainder == 0, "%s leaves 0x%" PRIx64, table->name, remainder);
}

/* A value must have been computed when a step reads it, and not yet be overwritten. */
static void check_order(const struct table *table) {
    const size_t in_registers =
        table->round < REGISTERS_DELAY_MAX ? table->round : REGISTERS_DELAY_MAX;
    bool is_computed[M] = {false};
    size_t messages = 0;
    for (const struct term *term = table->terms; term != table->terms + table->count; term++) {
        if (term->signal == M) {
            cr_assert(term->sum == Q && term->delay == 0 && messages++ == 0, "%s: M", table->name);
        } else {
            const size_t kept = term->signal == R ? table->ring : in_registers;
            const size_t least = term->signal == R || !is_computed[term->signal];
            cr_assert(term->delay >= least && term->delay <= kept - is_computed[term->signal],
                      "%s: term %td is out of reach", table->name, term - table->terms);
        }
        is_computed[term->sum] =
            term + 1 == table->terms + table->count || term[1].sum != term->sum;
    }
    cr_assert(messages == 1, "%s has no message", table->name);
}

#define ADD_TERM(signal, delay) table.terms[table.count++] = (struct term){sum, signal, delay};
#define ADD_SUM(signal, terms)                                                                     \
    sum = signal;                                                                                  \
    terms

#define CHECK(name, width, poly)                                                                   \
    do {                                                                                           \
        struct table table = {#name,        width,       poly,        name##_DEGREE,               \
                              name##_ROUND, name##_RING, {{Q, Q, 0}}, 0};                          \
        enum signal sum;                                                                           \
        name##_SUMS(ADD_SUM, ADD_TERM) check_multiple(&table);                                     \
        check_order(&table);                                                                       \
    } while (0)

Test(constants, each_network_is_a_multiple_of_its_polynomial) {
    CHECK(CRC32, 32, 0x04c11db7);
    CHECK(CRC32_THREE_WAY, 32, 0x04c11db7);
    CHECK(CRC32_SPARSE, 32, 0x04c11db7);
    CHECK(CRC32C, 32, 0x1edc6f41);
    CHECK(CRC32C_SPARSE, 32, 0x1edc6f41);
    CHECK(T10DIF, 16, 0x8bb7);
    CHECK(CCITT, 16, 0x1021);
    CHECK(ARC, 16, 0x8005);
    CHECK(NVME, 64, 0xad93d23594c93659);
    CHECK(XZ, 64, 0x42f0e1eba9ea3693);
}
