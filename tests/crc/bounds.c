/* Every method, on both sides of its thresholds, reads and writes its buffer and nothing else. */
#include "subject.h"

#include <stdlib.h>
#include <string.h>

enum { SHORT_MAX = 600, SLOW_MIN = 32768, REACH = 8 };

static struct guarded source, scratch;

/* The same bytes are put after a guard page, before one, and at the end of an allocation. */
static void check_placed(const struct subject *crc, uint64_t start, size_t size, uint64_t answer) {
    const size_t offset = random_below(16);
    uint8_t *exact = exact_copy(source.begin, size, offset);
    const uint8_t *places[] = {source.begin, memcpy(scratch.end - size, source.begin, size),
                               exact + offset};
    FOR_EACH_TUNING () {
        for (size_t place = 0; place < LENGTH(places); place++) {
            ASSERT_SAME(computed(crc, start, places[place], size), answer, "%s, %zu bytes at %p",
                        crc->name, size, (const void *)places[place]);
        }
    }
    free(exact);
}

/* The source ends at one guard page. The copy ends at another or a little before it, or the two
 * start at guard pages. */
static void check_copied(const struct subject *crc, uint64_t start, size_t size, uint64_t answer) {
    enum { MARGIN = 64, UNTOUCHED = 0x55 };
    static struct guarded target;
    target = target.begin != NULL ? target : guarded_bytes((size_t)(source.end - source.begin));
    const size_t place = size % 3, slack = place == 1 ? 1 + random_below(MARGIN - 1) : 0;
    const uint8_t *from =
        place == 2 ? source.begin : memcpy(scratch.end - size, source.begin, size);
    uint8_t *to = place == 2 ? target.begin : target.end - slack - size;
    const size_t before = place == 2 ? 0 : MARGIN, after = place == 2 ? MARGIN : slack;
    FOR_EACH_TUNING () {
        memset(to - before, UNTOUCHED, before + size + after);
        ASSERT_SAME(hotloop_model_copy(crc->model, start, to, from, size), answer, "%s, %zu bytes",
                    crc->name, size);
        cr_assert(memcmp(to, from, size) == 0, "%s: a wrong copy of %zu", hotloop_backend_tuning(),
                  size);
        for (size_t at = 0; at < MARGIN; at++) {
            cr_assert(at >= before || *(to - 1 - at) == UNTOUCHED, "wrote before %zu bytes", size);
            cr_assert(at >= after || to[size + at] == UNTOUCHED, "wrote after %zu bytes", size);
        }
    }
}

typedef void size_check(const struct subject *crc, uint64_t start, size_t size, uint64_t answer);

static void check_sizes(const struct subject *crc, size_t least, size_t most, size_check *check) {
    const uint64_t start = random_word() & ones(crc);
    uint64_t answer = expected(crc, start, source.begin, least);
    for (size_t size = least; size <= most; size++) {
        check(crc, start, size, answer);
        answer = expected(crc, answer, source.begin + size, 1);
    }
}

/* Every short size, a few between the thresholds, and both sides of each. */
static void check_all_sizes(const struct subject *crc, size_check *check) {
    if (source.begin == NULL) {
        source = guarded_bytes(longest_tested() + 256);
        scratch = guarded_bytes(longest_tested() + 256);
    }
    check_sizes(crc, 0, SHORT_MAX, check);
    for (size_t size = SHORT_MAX; size < SLOW_MIN; size += 1 + random_below(size * 2 / cases(20))) {
        check_sizes(crc, size, size, check);
    }
    for (size_t index = 0, size; (size = threshold_at(index)) != 0; index++) {
        if (size >= SLOW_MIN && size <= longest_tested()) {
            /* Where time is short, the threshold below has to stand for the near side of this one.
             */
            check_sizes(crc, cases(2) == 2 ? size - 1 : size + 1, size + 1, check);
        } else if (size < SLOW_MIN && size + REACH > SHORT_MAX) {
            check_sizes(crc, size - REACH, size + REACH, check);
        }
    }
}

static void check_named(const char *name, size_check *check) {
    const struct subject crc = subject_named(name);
    check_all_sizes(&crc, check);
    hotloop_model_destroy(crc.model);
}

Test(bounds, crc32c) {
    check_all_sizes(&built_in[CRC32C], check_placed);
}

Test(bounds, crc32) {
    check_all_sizes(&built_in[CRC32], check_placed);
}

Test(bounds, reflected) {
    check_all_sizes(&built_in[CRC64_NVME], check_placed);
}

Test(bounds, unreflected) {
    check_named("CRC-64/WE", check_placed);
}

Test(bounds, pg_legacy) {
    check_all_sizes(&built_in[PG_LEGACY], check_placed);
}

/* CRC-32C has a copy of its own, and all other models share one. */
Test(bounds, copy) {
    check_named("CRC-32C", check_copied);
    check_named("CRC-16/T10-DIF", check_copied);
}
