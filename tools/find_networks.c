/* Lists the XOR networks of a polynomial that need no more registers than their degree, each as its
 * count of instructions and of XORs, its degree, and its step for src/constants/networks.h.
 *
 *     cc -O2 tools/find_networks.c && ./a.out WIDTH POLY MOST-XORS [MOST-DEGREE] | sort -n
 *
 * An edge adds a register to an older one, and so lets a value skip the steps between their ages. A
 * value can take any set of edges that don't overlap. So the network divides by x^degree plus, for
 * each such set, x to the sum of its lengths. The lowest term that is still missing must then be
 * the next edge's length, and all that is open is which earlier edges it overlaps. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEGREE_MAX = 32, EDGES_MAX = 10 };

struct edge {
    int from, length; /* the age 0 is this step's quotient */
    unsigned apart;   /* the earlier edges that it doesn't overlap */
};

struct network {
    int degree, count;
    struct edge edges[EDGES_MAX];
};

static int end_of(struct edge edge) {
    return edge.from + edge.length;
}

/* x^skipped, times the sum over the sets of those edges. It is 0 if a term reaches the degree. */
static uint64_t terms_of(const struct network *network, unsigned edges, int skipped) {
    uint64_t sum = skipped < network->degree ? UINT64_C(1) << skipped : 0;
    for (int last = 0; edges >> last != 0 && sum != 0; last++) {
        if (edges >> last & 1) {
            const struct edge edge = network->edges[last];
            const uint64_t with = terms_of(network, edges & edge.apart, skipped + edge.length);
            sum = with != 0 ? sum ^ with : 0;
        }
    }
    return sum;
}

/* A three-way XOR adds two terms to a register. The oldest gets the message too. */
static int instructions(const struct network *network) {
    int terms[DEGREE_MAX + 1] = {0}, count = 1;
    terms[network->degree] = 1;
    for (int index = 0; index < network->count; index++) {
        count += terms[end_of(network->edges[index])]++ % 2 == 0;
    }
    return count;
}

/* Tries each age for the edges from `index` on, and keeps the network of fewest instructions. */
static void place(struct network *network, int index, struct network *best) {
    if (index == network->count) {
        *best = best->degree == 0 || instructions(network) < instructions(best) ? *network : *best;
        return;
    }
    struct edge *edge = &network->edges[index];
    for (edge->from = 0; end_of(*edge) <= network->degree; edge->from++) {
        unsigned apart = 0;
        for (int earlier = 0; earlier < index; earlier++) {
            const struct edge other = network->edges[earlier];
            apart |= (unsigned)(edge->from >= end_of(other) || other.from >= end_of(*edge))
                     << earlier;
        }
        if (apart == edge->apart) {
            place(network, index + 1, best);
        }
    }
}

static void print_sums(const struct network *network, int age) {
    int terms = age == network->degree;
    if (terms > 0) {
        printf(" SUM(%d, %d, M", age, age);
    }
    for (const struct edge *edge = network->edges; edge != network->edges + network->count;
         edge++) {
        if (end_of(*edge) == age) {
            if (terms++ % 2 == 0) {
                printf(" SUM(%d, %d", age, age);
            }
            if (edge->from == 0) {
                fputs(", Q", stdout);
            } else {
                printf(", %d", edge->from);
            }
            fputs(terms % 2 == 0 ? ")" : "", stdout);
        }
    }
    fputs(terms % 2 == 1 ? ")" : "", stdout);
}

/* From the young to the old, first what the quotient needs, and then what needs the quotient. */
static void print(const struct network *network) {
    bool is_late[DEGREE_MAX + 1] = {true};
    for (int age = 1; age < network->degree; age++) {
        for (int index = 0; index < network->count; index++) {
            const struct edge edge = network->edges[index];
            is_late[age] |= end_of(edge) == age && is_late[edge.from];
        }
    }
    printf("%d %d %d", instructions(network), network->count + 1, network->degree);
    for (int late = 0; late < 2; late++) {
        for (int age = 1; age <= network->degree; age++) {
            if (is_late[age] == late) {
                print_sums(network, age);
            }
        }
    }
    putchar('\n');
}

static void search(struct network *network, uint64_t missing, int most_edges) {
    if (missing == 0) {
        struct network best = {0};
        place(network, 0, &best);
        if (best.degree != 0) {
            print(&best);
        }
        return;
    }
    const int index = network->count, length = __builtin_ctzll(missing);
    for (unsigned apart = 0; index < most_edges && apart >> index == 0; apart++) {
        const uint64_t gained = terms_of(network, apart, length);
        network->edges[index] = (struct edge){0, length, apart};
        network->count = index + 1;
        if (gained != 0) {
            search(network, missing ^ gained, most_edges);
        }
    }
}

static uint64_t number_in(const char *text, int base, uint64_t least, uint64_t most,
                          const char *what) {
    char *end;
    const uint64_t number = strtoull(text, &end, base);
    if (*end != '\0' || number < least || number > most) {
        fprintf(stderr, "find_networks: '%s' is not %s\n", text, what);
        exit(2);
    }
    return number;
}

int main(int argc, char **argv) {
    if (argc != 4 && argc != 5) {
        fputs("usage: find_networks WIDTH POLY MOST-XORS [MOST-DEGREE]\n", stderr);
        return 2;
    }
    const uint64_t width = number_in(argv[1], 10, 2, DEGREE_MAX, "a width from 2 to 32");
    const uint64_t top = UINT64_C(1) << width;
    const uint64_t poly = number_in(argv[2], 16, 1, top - 1, "a polynomial of that width, in hex");
    const int most_edges =
        (int)number_in(argv[3], 10, 1, EDGES_MAX + 1, "a count from 1 to 11") - 1;
    const uint64_t most_degree =
        argc == 5 ? number_in(argv[4], 10, width, DEGREE_MAX, "a degree from the width to 32")
                  : width;
    if (poly % 2 == 0) {
        fputs("find_networks: the polynomial must be odd\n", stderr);
        return 2;
    }
    for (uint64_t factor = 1; factor >> (most_degree - width) <= 1; factor += 2) {
        uint64_t multiple = 0;
        for (int power = 0; factor >> power != 0; power++) {
            multiple ^= (factor >> power & 1) * (top | poly) << power;
        }
        struct network network = {.degree = 63 - __builtin_clzll(multiple)};
        search(&network, multiple ^ UINT64_C(1) << network.degree ^ 1, most_edges);
    }
    return ferror(stdout) != 0;
}
