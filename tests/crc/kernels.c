/* The functions of <hotloop/crc.h> against the reference, on every backend. */
#include "subject.h"

#include "kernels/thresholds.h"

enum { SWEEP = 1100 };

Test(kernels, every_size_from_zero_ones_and_random) {
    const struct guarded bytes = guarded_bytes(SWEEP);
    for (const struct subject *crc = built_in; crc != built_in + BUILT_IN; crc++) {
        check_range(crc, 0, bytes.begin, 0, cases(SWEEP));
        check_range(crc, ones(crc), bytes.begin + 1, 0, cases(SWEEP));
        check_range(crc, random_word() & ones(crc), bytes.begin + 6, 0, SWEEP);
    }
    record_backends();
}

/* Steps that are prime to every stride reach each remainder, and each merge constant's region. */
Test(kernels, long_inputs_of_odd_sizes) {
    enum { COUNT = 1000, LONGEST = 2 * MERGE_MAX + 777 };
    const struct guarded bytes = guarded_bytes(LONGEST + 3);
    size_t sizes[COUNT] = {0};
    size_t count = cases(COUNT);
    for (size_t index = 0, size = SWEEP; index < count - 1; index++) {
        size += 1 + random_below(index < count * 9 / 10 ? 40000 / count : 8000000 / count);
        sizes[index] = size;
    }
    sizes[count - 1] = LONGEST;
    while (count > 1 && sizes[count - 1] > longest_tested()) {
        count--;
    }
    for (size_t index = 0; index <= PG_LEGACY; index++) {
        check_prefixes(&built_in[index], 0x12345678, bytes.begin + 3, sizes, count);
    }
}

Test(kernels, every_alignment) {
    static const size_t sizes[] = {1, 3, 7, 8, 15, 20, 35, 64, 99, 256, 301, 1000, 8192 + 77};
    const struct guarded bytes = guarded_bytes(sizes[LENGTH(sizes) - 1] + 64);
    const struct subject unreflected = subject_named("CRC-32/BZIP2");
    for (size_t offset = 0; offset < 64; offset++) {
        for (size_t index = 0; index <= PG_LEGACY; index++) {
            check_prefixes(&built_in[index], offset, bytes.begin + offset, sizes, LENGTH(sizes));
        }
        check_prefixes(&unreflected, offset, bytes.begin + offset, sizes, LENGTH(sizes));
    }
    hotloop_model_destroy(unreflected.model);
}

Test(kernels, null_and_size_zero_keep_the_crc) {
    FOR_EACH_TUNING () {
        for (const struct subject *crc = built_in; crc != built_in + BUILT_IN; crc++) {
            const uint64_t start = random_word() & ones(crc);
            ASSERT_SAME(computed(crc, start, NULL, 0), start, "%s", crc->name);
        }
    }
}

Test(kernels, combine_at_every_split) {
    enum { SIZE = 300 };
    const uint8_t *data = guarded_bytes(SIZE).begin;
    for (const struct subject *crc = built_in; crc != built_in + COMBINABLE; crc++) {
        const uint64_t whole = expected(crc, 0, data, SIZE);
        for (size_t split = 0; split <= SIZE; split++) {
            const uint64_t a = expected(crc, 0, data, split);
            const uint64_t b = expected(crc, 0, data + split, SIZE - split);
            FOR_EACH_TUNING () {
                ASSERT_SAME(crc->combine(a, b, SIZE - split), whole, "%s at %zu", crc->name, split);
            }
        }
    }
}

Test(kernels, combine_at_each_power_of_two_and_the_largest_size) {
    for (const struct subject *crc = built_in; crc != built_in + COMBINABLE; crc++) {
        for (unsigned bit = 0; bit <= 64; bit++) {
            const uint64_t size = bit < 64 ? UINT64_C(1) << bit : UINT64_MAX;
            const uint64_t a = random_word() & ones(crc);
            const uint64_t b = reference_zeros(&crc->params, 0, size);
            const uint64_t whole = reference_zeros(&crc->params, a, size);
            FOR_EACH_TUNING () {
                ASSERT_SAME(crc->combine(a, b, size), whole, "%s, bit %u", crc->name, bit);
            }
        }
    }
}
