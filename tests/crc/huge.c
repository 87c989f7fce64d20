/* Single calls on gigabytes, where a size cut to 32 bits or made negative would show. */
#include "subject.h"

#include <hotloop/crc.h>
#include <hotloop/scan.h>
#include <string.h>

static const size_t HUGE_SIZE = ((size_t)1 << 32) + 4100;

static uint8_t *zero_pages(void) {
    uint8_t *pages = map_zeros(HUGE_SIZE);
    cr_assert(pages != NULL, "cannot map 4 GiB");
    return pages;
}

static void check_marked_ends(const struct subject *crc, const uint8_t *pages) {
    uint64_t answer = expected(crc, 0, pages, 1);
    answer = reference_zeros(&crc->params, answer, HUGE_SIZE - 2);
    answer = expected(crc, answer, pages + HUGE_SIZE - 1, 1);
    FOR_EACH_TUNING () {
        ASSERT_SAME(computed(crc, 0, pages, HUGE_SIZE), answer, "%s", crc->name);
    }
}

Test(huge, more_than_4_gib_with_marked_ends) {
    uint8_t *pages = zero_pages();
    pages[0] = 0xa5;
    pages[HUGE_SIZE - 1] = 0x5a;
    check_marked_ends(&built_in[CRC32C], pages);
    check_marked_ends(&built_in[CRC32], pages);
    check_marked_ends(&built_in[CRC64_XZ], pages);
    const struct subject unreflected = subject_named("CRC-32/BZIP2");
    check_marked_ends(&unreflected, pages);
    hotloop_model_destroy(unreflected.model);

    /* The legacy CRC has no closed form here, so it is checked against three smaller calls. */
    const size_t third = HUGE_SIZE / 3;
    uint32_t in_parts = hotloop_crc32_pg_legacy(0, pages, third);
    in_parts = hotloop_crc32_pg_legacy(in_parts, pages + third, third);
    in_parts = hotloop_crc32_pg_legacy(in_parts, pages + 2 * third, HUGE_SIZE - 2 * third);
    ASSERT_SAME(hotloop_crc32_pg_legacy(0, pages, HUGE_SIZE), in_parts, "%s", "legacy");
}

Test(huge, scans_past_4_gib) {
    uint8_t *pages = zero_pages();
    hotloop_byteset set;
    cr_assert(hotloop_byteset_init(&set, "\xff", 1, 0) == HOTLOOP_OK, "the set is refused");
    memset(pages + HUGE_SIZE - 8, 0xff, 4);
    FOR_EACH_BACKEND () {
        ASSERT_SAME(hotloop_trimmed_size(pages, HUGE_SIZE, 0), HUGE_SIZE - 4, "%s", "trim");
        ASSERT_SAME(hotloop_find_in_set(pages, HUGE_SIZE, &set), HUGE_SIZE - 8, "%s", "set");
        ASSERT_SAME(hotloop_find_masked32(pages, HUGE_SIZE / 4, 1, 1), HUGE_SIZE / 4 - 2, "%s",
                    "masked");
    }
}

/* From the tests of aws-checksums and Abseil. */
Test(huge, published_answers) {
    uint8_t *pages = zero_pages();
    const size_t size = (size_t)3 << 30;
    const uint32_t hello = hotloop_crc32c(0, "hello world", 11);
    FOR_EACH_BACKEND () {
        ASSERT_SAME(hotloop_crc32(0, pages, size), 0x480bbe37, "%s", "3 GiB");
        ASSERT_SAME(hotloop_crc64_nvme(0, pages, size), 0xa1dddd7c6fd17075, "%s", "3 GiB");
        ASSERT_SAME(hotloop_crc32c(hello, pages, 0x12345678), 0xcf0e9553, "%s", "zeros");
    }
}
