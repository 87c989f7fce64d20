/* Every polynomial that has an XOR method, in both bit orders, on every backend. */
#include "subject.h"

#include "api/model_layout.h"
#include "kernels/thresholds.h"

#include <stdlib.h>

static const struct polynomial {
    uint64_t poly;
    uint32_t width;
    enum network network;
} polynomials[] = {
    {0x04c11db7, 32, NETWORK_CRC32},
    {0x1edc6f41, 32, NETWORK_CRC32C},
    {0x8bb7, 16, NETWORK_T10DIF},
    {0x1021, 16, NETWORK_CCITT},
    {0x8005, 16, NETWORK_ARC},
    {0xad93d23594c93659, 64, NETWORK_NVME},
    {0x42f0e1eba9ea3693, 64, NETWORK_XZ},
    {0x07, 8, NETWORK_PERIODIC}, /* windows of 254 bytes */
    {0xd5, 8, NETWORK_PERIODIC}, /* of 186, which take fewer chunks */
    {0x1, 64, NETWORK_PERIODIC}, /* of 256, after a state that fills a word */
};

static struct subject model_of(uint32_t width, uint64_t poly, bool reflected) {
    const uint64_t mask = UINT64_MAX >> (64 - width);
    const hotloop_params params = {
        width, poly, random_word() & mask, reflected, random_below(2), random_word() & mask};
    return subject_from(reflected ? "a reflected model" : "an unreflected model", &params);
}

static void check_network(uint32_t width, uint64_t poly, enum network network) {
    for (int reflected = 0; reflected < 2; reflected++) {
        hotloop_model *model = model_of(width, poly, reflected).model;
        cr_assert(model->constants->network == network, "0x%" PRIx64 " of %u bits has network %d",
                  poly, (unsigned)width, (int)model->constants->network);
        hotloop_model_destroy(model);
    }
}

Test(networks, belong_to_the_polynomial_alone) {
    for (size_t index = 0; index < LENGTH(polynomials); index++) {
        check_network(polynomials[index].width, polynomials[index].poly,
                      polynomials[index].network);
    }
    check_network(24, 0x1021, NO_NETWORK);
    check_network(32, 0x814141ab, NO_NETWORK);
}

/* Every polynomial of up to 8 bits, or a tenth of them. */
Test(networks, every_crc_of_8_bits_or_fewer_has_a_period) {
    static const size_t sizes[] = {600, 4099};
    const uint8_t *data = guarded_bytes(sizes[1]).begin;
    for (uint64_t terms = 3; terms < 512; terms += 2 * (10 / cases(10))) {
        const uint32_t width = 63 - (uint32_t)__builtin_clzll(terms);
        const struct subject crc = model_of(width, terms ^ 1U << width, random_below(2));
        cr_assert(crc.model->constants->network == NETWORK_PERIODIC, "0x%" PRIx64, terms);
        check_prefixes(&crc, random_word() & ones(&crc), data, sizes, LENGTH(sizes));
        hotloop_model_destroy(crc.model);
    }
}

static void for_each_model(void (*check)(const struct subject *crc, struct guarded bytes),
                           size_t room) {
    const struct guarded bytes = guarded_bytes(room);
    for (size_t index = 0; index < 2 * LENGTH(polynomials); index++) {
        const struct polynomial *polynomial = &polynomials[index / 2];
        const struct subject crc = model_of(polynomial->width, polynomial->poly, index % 2);
        check(&crc, bytes);
        hotloop_model_destroy(crc.model);
    }
}

static void check_one(const struct subject *crc, const uint8_t *data, size_t size) {
    check_prefixes(crc, random_word() & ones(crc), data, &size, 1);
}

/* Up to here lie all first thresholds, and every length of what the longest round leaves over. */
enum { SWEPT = 8 * KiB + 2 * KiB };

static void check_sweep(const struct subject *crc, struct guarded bytes) {
    const size_t count = cases(200);
    size_t *sizes = calloc(count, sizeof *sizes);
    for (size_t index = 0; index < count; index++) {
        sizes[index] = index * (SWEPT / count) + random_below(SWEPT / count);
    }
    check_prefixes(crc, random_word() & ones(crc), bytes.begin + random_below(64), sizes, count);
    free(sizes);
}

Test(networks, sizes_of_every_shape) {
    for_each_model(check_sweep, SWEPT + 64);
}

/* Against a guard page at either end. An input that ends at one starts at its size's misalignment.
 */
static void check_thresholds(const struct subject *crc, struct guarded bytes) {
    for (size_t index = 0, size; (size = threshold_at(index)) != 0; index++) {
        if (size < TABLES_NETWORK16_MIN || size + 2 * KiB > SWEPT) {
            continue;
        }
        check_one(crc, bytes.begin, size);
        for (size_t lines = cases(32); lines > 0;
             lines--) { /* just short of each length of round */
            const size_t odd = size + 64 * lines - 1 - random_below(8);
            check_one(crc, bytes.end - odd, odd);
        }
    }
}

Test(networks, read_their_input_and_nothing_else) {
    for_each_model(check_thresholds, SWEPT);
}

/* The state is added to a chunk that alignment may split anywhere. */
Test(networks, every_alignment) {
    const struct guarded bytes = guarded_bytes(ALIGN_MIN + 128);
    for (size_t offset = 0; offset < 64; offset++) {
        const struct polynomial *polynomial = &polynomials[offset % 8 == 1 ? 5 : 0];
        const struct subject crc = model_of(polynomial->width, polynomial->poly, random_below(2));
        check_one(&crc, bytes.begin + offset, ALIGN_MIN + random_below(64));
        hotloop_model_destroy(crc.model);
    }
}

/* bounds.c follows CRC-32 and CRC-64 beyond this. */
enum { LONGEST_STEP = 256 * KiB };

/* Each later loop of a ladder: prefetching, strips in one stretch and in several, and quarters. */
static void check_long(const struct subject *crc, struct guarded bytes) {
    for (size_t index = 0, from; (from = threshold_at(index)) != 0; index++) {
        if (from + 2 * KiB > SWEPT && from <= LONGEST_STEP) {
            const size_t size = from + random_below(3000);
            check_one(crc, bytes.end - size, size);
            if (cases(2) == 2) {
                check_one(crc, bytes.end - (from - 1), from - 1);
            }
        }
    }
}

Test(networks, long_inputs) {
    for_each_model(check_long, LONGEST_STEP + 3000);
}
