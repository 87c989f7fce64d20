/* The scans against plain loops, on every backend, next to guard pages, and in exact
 * allocations at every alignment. */
#include "support.h"

#include "kernels/thresholds.h"

#include <hotloop/scan.h>
#include <stdlib.h>
#include <string.h>

typedef void scan_check(uint8_t *data, size_t count, size_t hit);

enum { ROOM = 2000 };

static void check_places(struct guarded bytes, size_t element, scan_check *check, size_t count,
                         size_t hit) {
    check(bytes.begin, count, hit);
    check(bytes.end - count * element, count, hit);
    const size_t offset = random_below(64);
    uint8_t *exact = exact_copy(bytes.begin, count * element, offset);
    check(exact + offset, count, hit);
    free(exact);
}

/* Calls check for every size up to several chunks and every place for a hit, none included. Then
 * for sizes that are scanned in groups. */
static void for_each_case(size_t element, scan_check *check) {
    const struct guarded bytes = guarded_bytes(ROOM);
    const size_t most_skipped = 10 / cases(10);
    FOR_EACH_BACKEND () {
        for (size_t count = 0; count <= 300; count += count < 140 / element ? 1 : 32) {
            for (size_t hit = 0; hit <= count; hit += 1 + random_below(most_skipped)) {
                check_places(bytes, element, check, count, hit);
            }
        }
        for (size_t size = 2 * SCAN_GROUPS_FROM; size < 4 * SCAN_GROUPS_FROM;
             size += 1 + random_below(2 * most_skipped)) {
            const size_t count = size / element;
            const size_t hits[] = {0, count, random_below(count), random_below(count)};
            for (size_t index = 0; index < LENGTH(hits); index++) {
                check_places(bytes, element, check, count, hits[index]);
            }
        }
    }
}

/* Often one bit away, to catch carries between the bytes of a word. */
static uint8_t byte_near(uint8_t byte) {
    const uint64_t random = random_word();
    return (uint8_t)(random & 1 ? byte ^ 1U << (random >> 1) % 8 : random >> 8);
}

static void check_trim(uint8_t *data, size_t size, size_t kept) {
    const uint8_t pad = (uint8_t)random_word();
    memset(data, pad, size);
    for (size_t at = kept > 9 ? kept - 9 : 0; at < kept; at++) {
        data[at] = byte_near(pad);
    }
    size_t answer = size;
    while (answer > 0 && data[answer - 1] == pad) {
        answer--;
    }
    ASSERT_SAME(hotloop_trimmed_size(data, size, pad), answer, "%zu bytes", size);
    ASSERT_SAME(hotloop_trimmed_size_bulk(data, size, pad), answer, "%zu bytes", size);
}

Test(scan, trimmed_size) {
    for_each_case(1, check_trim);
}

/* On a 32-bit target this size would be negative as a signed number. */
Test(scan, trimmed_size_past_2_gib) {
    const size_t size = ((size_t)1 << 31) + 4096;
    uint8_t *pages = map_zeros(size);
    cr_assert(pages != NULL, "cannot map 2 GiB");
    pages[size - 101] = 1;
    FOR_EACH_BACKEND () {
        ASSERT_SAME(hotloop_trimmed_size(pages, size, 0), size - 100, "%zu bytes", size);
    }
}

static void check_masked(uint8_t *words, size_t count, size_t hit) {
    const uint32_t masks[] = {0xffff8000, 0x0001ffff, UINT32_MAX, 0, (uint32_t)random_word()};
    const uint32_t mask = masks[random_below(LENGTH(masks))];
    const uint32_t want = (uint32_t)random_word() & (random_below(16) == 0 ? UINT32_MAX : mask);
    size_t answer = count;
    for (size_t index = count; index-- > 0;) {
        uint32_t flip = UINT32_C(1) << random_below(32);
        flip = (flip & mask) != 0 ? flip : mask;
        const bool is_hit = index == hit || (index > hit && random_below(2) == 0);
        const uint32_t word = ((uint32_t)random_word() & ~mask) ^ want ^ (is_hit ? 0 : flip);
        memcpy(words + 4 * index, &word, 4);
        answer = (word & mask) == want ? index : answer;
    }
    ASSERT_SAME(hotloop_find_masked32(words, count, mask, want), answer, "%zu words", count);
    ASSERT_SAME(hotloop_find_masked32_bulk(words, count, mask, want), answer, "%zu words", count);
}

Test(scan, find_masked32) {
    for_each_case(4, check_masked);
}

static void check_set(uint8_t *data, size_t size, size_t hit) {
    const size_t count = (size_t)(random_word() % (HOTLOOP_BYTESET_MAX + 1));
    const uint8_t below = (uint8_t)(random_below(2) * random_below(250));
    uint8_t members[HOTLOOP_BYTESET_MAX + 1];
    for (size_t index = 0; index < count; index++) {
        members[index] = (uint8_t)random_word();
    }
    members[count] = (uint8_t)(below - 1); /* the bound's nearest member, if it has one */
    hotloop_byteset set;
    cr_assert(hotloop_byteset_init(&set, members, count, below) == HOTLOOP_OK, "refused");

    bool is_member[256] = {false};
    memset(is_member, true, below);
    for (size_t index = 0; index < count; index++) {
        is_member[members[index]] = true;
    }
    size_t answer = size;
    for (size_t at = size; at-- > 0;) {
        const uint8_t member = members[random_below(count + 1)];
        data[at] = at == hit ? member : byte_near(member);
        while (at < hit && is_member[data[at]]) {
            data[at] = data[at] < below ? below : (uint8_t)(data[at] + 1);
        }
        answer = is_member[data[at]] ? at : answer;
    }
    ASSERT_SAME(hotloop_find_in_set(data, size, &set), answer, "%zu bytes", size);
    ASSERT_SAME(hotloop_find_in_set_bulk(data, size, &set), answer, "%zu bytes", size);
}

Test(scan, find_in_set) {
    for_each_case(1, check_set);
}

static void check_masks(uint8_t *data, size_t size, size_t hit) {
    enum { MOST_WANTED = 6, MOST_BLOCKS = 4 * SCAN_GROUPS_FROM / 64 };
    const size_t count = (size_t)random_below(MOST_WANTED + 1), blocks = (size + 63) / 64;
    uint8_t wanted[MOST_WANTED];
    for (size_t index = 0; index < MOST_WANTED; index++) {
        wanted[index] = (uint8_t)(random_below(4) == 0 ? 0 : random_word()); /* 0 is the padding */
    }
    for (size_t at = 0; at < size; at++) {
        const uint8_t member = wanted[(at + hit) % MOST_WANTED];
        data[at] = at == hit || random_below(2) == 0 ? member : byte_near(member);
    }
    uint64_t answer[MOST_WANTED * MOST_BLOCKS + 1], masks[LENGTH(answer)];
    memset(masks, 0x5a, sizeof masks);
    memset(answer, 0x5a, sizeof answer);
    memset(answer, 0, blocks * count * sizeof *answer);
    for (size_t index = 0; index < count; index++) {
        for (size_t at = 0; at < size; at++) {
            answer[at / 64 * count + index] |= (uint64_t)(data[at] == wanted[index]) << at % 64;
        }
    }
    ASSERT_SAME(hotloop_byte_masks(data, size, wanted, count, masks), blocks, "%zu bytes", size);
    ASSERT_SAME(memcmp(masks, answer, sizeof masks) == 0, true, "%zu in %zu bytes", count, size);
}

Test(scan, byte_masks) {
    for_each_case(1, check_masks);
}

Test(scan, empty_inputs_and_refused_sets) {
    hotloop_byteset set;
    cr_assert(hotloop_byteset_init(&set, NULL, 0, 255) == HOTLOOP_OK, "a bound alone");
    cr_assert(hotloop_byteset_init(&set, "abcdef", 6, 0) == HOTLOOP_TOO_MANY_BYTES, "six bytes");
    cr_assert(hotloop_byteset_init(&set, NULL, 1, 0) == HOTLOOP_NULL_ARGUMENT, "no bytes");
    cr_assert(hotloop_byteset_init(NULL, "a", 1, 0) == HOTLOOP_NULL_ARGUMENT, "no set");
    uint8_t data[64];
    memset(data, 0xff, sizeof data);
    data[50] = 0xfe;
    FOR_EACH_BACKEND () {
        ASSERT_SAME(hotloop_find_in_set(data, sizeof data, &set), 50, "%s", "the set is kept");
        ASSERT_SAME(hotloop_find_in_set_bulk(NULL, 0, &set), 0, "%s", "NULL");
        ASSERT_SAME(hotloop_trimmed_size_bulk(NULL, 0, 0), 0, "%s", "NULL");
        ASSERT_SAME(hotloop_find_masked32_bulk(NULL, 0, 0, 0), 0, "%s", "NULL");
        ASSERT_SAME(hotloop_byte_masks(NULL, 0, "a", 1, NULL), 0, "%s", "NULL");
        ASSERT_SAME(hotloop_byte_masks(data, sizeof data, NULL, 0, NULL), 1, "%s", "no bytes");
    }
}
