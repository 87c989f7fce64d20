/* <hotloop/batch.h> against the reference, on every backend. */
#include "subject.h"

#include "kernels/thresholds.h"

#include <hotloop/batch.h>
#include <stdlib.h>
#include <string.h>

/* Two of the largest groups and one block more, and enough for verifying to take several parts. */
enum { COUNT_MAX = 17, MANY = 130, LONGEST = 1100, GAP_MAX = 9 };

static const char *const names[] = {"CRC-32C",        "CRC-32",      "CRC-64/NVME",
                                    "CRC-16/T10-DIF", "CRC-12/UMTS", "CRC-5/USB"};

static struct guarded source, results;

static void prepare(void) {
    source = guarded_bytes(COUNT_MAX * (LONGEST + GAP_MAX));
    results = guarded_bytes(COUNT_MAX * sizeof(uint64_t));
}

static void for_each_model(void (*check)(const struct subject *)) {
    prepare();
    for (size_t index = 0; index < LENGTH(names); index++) {
        const struct subject crc = subject_named(names[index]);
        check(&crc);
        hotloop_model_destroy(crc.model);
    }
}

/* Room for `count` results that ends at a guard page. */
static uint64_t *fresh_results(size_t count) {
    return memset((uint64_t *)(void *)results.end - count, 0x55, count * sizeof(uint64_t));
}

/* The blocks start after a guard page, end before one, or end an exact allocation. */
static void check_blocks(const struct subject *crc, size_t size, size_t stride, size_t count) {
    const size_t extent = count > 0 ? (count - 1) * stride + size : 0, offset = random_below(8);
    const uint64_t start = random_word() & ones(crc);
    uint8_t *exact = exact_copy(source.begin, extent, offset);
    const uint8_t *places[] = {source.begin, source.end - extent, exact + offset};
    const uint8_t *data = places[random_below(LENGTH(places))];
    uint64_t answers[COUNT_MAX];
    for (size_t index = 0; index < count; index++) {
        answers[index] = expected(crc, start, data + index * stride, size);
    }
    FOR_EACH_TUNING () {
        uint64_t *crcs = fresh_results(count);
        hotloop_model_each_block(crc->model, start | ~ones(crc), data, size, stride, count, crcs);
        for (size_t index = 0; index < count; index++) {
            ASSERT_SAME(crcs[index], answers[index],
                        "%s: block %zu of %zu, %zu bytes at stride %zu", crc->name, index, count,
                        size, stride);
        }
    }
    free(exact);
}

static void check_counts(const struct subject *crc) {
    static const size_t sizes[] = {0, 7, 8, 31, 64, 77, 260};
    for (size_t count = 0; count <= COUNT_MAX; count++) {
        for (size_t index = 0; index < LENGTH(sizes); index++) {
            check_blocks(crc, sizes[index], sizes[index] + random_below(2) * GAP_MAX, count);
        }
    }
}

Test(batch, every_count_around_the_groups) {
    for_each_model(check_counts);
}

/* Twelve blocks are a mixed group and one of chains. A stride may be less than the size, or 0. */
static void check_sizes(const struct subject *crc) {
    for (size_t size = 0; size <= LONGEST;
         size += size < 70 ? 1 : 1 + random_below(400 / cases(20))) {
        check_blocks(crc, size, random_below(4) == 0 ? random_below(size + 1) : size, 12);
    }
    for (size_t index = 0, size; (size = threshold_at(index)) != 0; index++) {
        for (size_t around = size - 1; size > 70 && size < LONGEST && around <= size + 1;
             around++) {
            check_blocks(crc, around, around + 1, 8);
        }
    }
}

Test(batch, sizes_and_strides) {
    for_each_model(check_sizes);
}

Test(batch, random_models) {
    prepare();
    for (size_t left = cases(400); left > 0; left--) {
        const struct subject crc = random_subject();
        check_blocks(&crc, random_below(200), 200, 9);
        hotloop_model_destroy(crc.model);
    }
}

/* Each block ends a page, and the page after it can't be read. */
static void check_gaps(const struct subject *crc) {
    const size_t stride = 2 * page_size(), size = 77;
    uint8_t *data = guarded_bytes(COUNT_MAX * stride).begin + page_size() - size;
    uint64_t crcs[COUNT_MAX];
    for (size_t index = 0; index < COUNT_MAX; index++) {
        cr_assert(forbid_page(data + size + index * stride), "cannot protect a page");
    }
    FOR_EACH_TUNING () {
        hotloop_model_each_block(crc->model, 0, data, size, stride, COUNT_MAX, crcs);
        for (size_t index = 0; index < COUNT_MAX; index++) {
            ASSERT_SAME(crcs[index], expected(crc, 0, data + index * stride, size), "%zu", index);
        }
    }
}

Test(batch, the_bytes_between_blocks_are_not_read) {
    for_each_model(check_gaps);
}

static void check_pieces(const struct subject *crc) {
    /* The list itself ends at a guard page too, where looking ahead could run over. */
    hotloop_piece *end = (void *)guarded_bytes(1).end;
    for (size_t count = 0; count <= COUNT_MAX; count++) {
        hotloop_piece *pieces = end - count;
        const uint64_t start = random_word() & ones(crc);
        uint64_t answers[COUNT_MAX];
        for (size_t index = 0; index < count; index++) {
            const size_t size = random_below(4) == 0 ? 0 : random_below(index % 4 ? 100 : 600);
            const uint8_t *data = index % 2 ? source.begin : source.end - size;
            pieces[index] = (hotloop_piece){size > 0 ? data : NULL, size};
            answers[index] = expected(crc, start, data, size);
        }
        FOR_EACH_TUNING () {
            uint64_t *crcs = fresh_results(count);
            hotloop_model_each_piece(crc->model, start, pieces, count, crcs);
            for (size_t index = 0; index < count; index++) {
                ASSERT_SAME(crcs[index], answers[index], "%s: %zu of %zu", crc->name, index, count);
            }
        }
    }
}

Test(batch, pieces_anywhere) {
    for_each_model(check_pieces);
}

static void check_nothing(const struct subject *crc) {
    uint64_t crcs[COUNT_MAX];
    FOR_EACH_TUNING () {
        hotloop_model_each_block(crc->model, 1, NULL, 512, 512, 0, NULL);
        hotloop_model_each_piece(crc->model, 1, NULL, 0, NULL);
        ASSERT_SAME(hotloop_model_verify_blocks(crc->model, 1, NULL, 512, 512, 0, NULL, 4, 4,
                                                HOTLOOP_BIG_ENDIAN),
                    0, "%s", crc->name);
        hotloop_model_each_block(crc->model, 1, NULL, 0, 8, COUNT_MAX, crcs);
        ASSERT_SAME(crcs[COUNT_MAX - 1], 1, "%s", crc->name);
    }
}

Test(batch, no_records_and_empty_ones_need_no_pointers) {
    for_each_model(check_nothing);
}

/* The blocks overlap if they are long. */
static void check_stored(const struct subject *crc, size_t size, size_t count, size_t width,
                         hotloop_byte_order order) {
    enum { APART = 40 };
    const size_t stride = width + random_below(3);
    uint8_t *stored = guarded_bytes(count * stride).end - ((count - 1) * stride + width);
    size_t first_too_large = count;
    for (size_t index = count; index-- > 0;) {
        uint64_t value = expected(crc, 1, source.begin + index * APART, size);
        for (size_t place = 0; place < width; place++, value >>= 8) {
            stored[index * stride + (order == HOTLOOP_BIG_ENDIAN ? width - 1 - place : place)] =
                (uint8_t)value;
        }
        first_too_large = value != 0 ? index : first_too_large;
    }
    FOR_EACH_TUNING () {
        /* The last is past the end, and damages nothing. */
        const size_t damaged[] = {0, random_below(count), count - 1, count};
        for (const size_t *index = damaged; index != damaged + LENGTH(damaged); index++) {
            uint8_t spare = 0, *byte = *index < count
                                           ? &stored[*index * stride + random_below(width)]
                                           : &spare;
            *byte ^= 0x80;
            ASSERT_SAME(hotloop_model_verify_blocks(crc->model, 1, source.begin, size, APART, count,
                                                    stored, width, stride, order),
                        *index < first_too_large ? *index : first_too_large,
                        "%s: %zu bytes, stored in %zu", crc->name, size, width);
            *byte ^= 0x80;
        }
    }
}

/* Blocks that are too long for groups are verified by a loop of their own. */
static void check_verify(const struct subject *crc) {
    static const size_t widths[] = {1, 2, 3, 4, 8, 9};
    for (size_t index = 0; index < 2 * LENGTH(widths); index++) {
        const hotloop_byte_order order = index % 2 ? HOTLOOP_BIG_ENDIAN : HOTLOOP_LITTLE_ENDIAN;
        check_stored(crc, 40, MANY, widths[index / 2], order);
        check_stored(crc, GROUPED_MAX + 1, 3, widths[index / 2], order);
    }
}

Test(batch, verifying_finds_the_first_that_differs) {
    for_each_model(check_verify);
}
