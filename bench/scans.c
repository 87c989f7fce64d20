/* The scans of <hotloop/scan.h> against the plain loops that they replace, inlined. */
#include "calls.h"
#include "events.h"
#include "peers.h"

#include <hotloop/scan.h>
#include <string.h>

enum { INPUTS = 1024, ROOM = 1280, LINE_POINTERS = 291 };

static const uint32_t IN_USE = 0xffff8000;

static hotloop_byteset specials, line_end;

static inline size_t plain_trim(const uint8_t *data, size_t size) {
    while (size > 0 && data[size - 1] == ' ') {
        size--;
    }
    return size;
}

static inline size_t plain_masked(const uint32_t *words, size_t count) {
    size_t index = 0;
    while (index < count && (words[index] & IN_USE) != 0) {
        index++;
    }
    return index;
}

static inline size_t plain_set(const uint8_t *data, size_t size) {
    size_t at = 0;
    while (at < size && data[at] != '\n' && data[at] != '\r' && data[at] != '\\') {
        at++;
    }
    return at;
}

/* CSV's four special bytes. The last block's mask of line ends stands for the result. */
static const char CSV_BYTES[] = ",\"\r\n";
enum { CSV_COUNT = sizeof CSV_BYTES - 1 };
static uint64_t masks[ROOM / 64 * CSV_COUNT];

static inline size_t plain_masks(const uint8_t *data, size_t size) {
    for (size_t block = 0; block < size / 64; block++) {
        for (size_t index = 0; index < CSV_COUNT; index++) {
            uint64_t mask = 0;
            for (size_t at = 0; at < 64; at++) {
                mask |= (uint64_t)(data[64 * block + at] == (uint8_t)CSV_BYTES[index]) << at;
            }
            masks[block * CSV_COUNT + index] = mask;
        }
    }
    return size / 64;
}

/* clang-format off */
#define SCAN_LOOP(name, expression) CALL_LOOP(name, size_t, crc + (expression))
SCAN_LOOP(our_trim, hotloop_trimmed_size(data, size, ' '))
SCAN_LOOP(loop_trim, plain_trim(data, size))
SCAN_LOOP(our_masked, hotloop_find_masked32(data, size, IN_USE, 0))
SCAN_LOOP(loop_masked, plain_masked((const void *)data, size))
SCAN_LOOP(our_set, hotloop_find_in_set(data, size, &specials))
SCAN_LOOP(loop_set, plain_set(data, size))
SCAN_LOOP(glibc_set, ((void)size, strcspn((const char *)data, "\n\r\\")))
SCAN_LOOP(our_byte, hotloop_find_in_set(data, size, &line_end))
SCAN_LOOP(glibc_byte, (size_t)((uint8_t *)memchr(data, '\n', size) - data))
SCAN_LOOP(our_masks, masks[hotloop_byte_masks(data, size, CSV_BYTES, CSV_COUNT, masks) * CSV_COUNT - 1])
SCAN_LOOP(loop_masks, masks[plain_masks(data, size) * CSV_COUNT - 1])

#define FIELD(ours, name, plain) {OURS("hotloop", ours, NULL) PEER(name, plain)}
static const struct contender trim_field[] = FIELD(our_trim, "plain loop", loop_trim);
static const struct contender masked_field[] = FIELD(our_masked, "plain loop", loop_masked);
static const struct contender set_field[] = FIELD(our_set, "plain loop", loop_set);
static const struct contender strcspn_field[] = FIELD(our_set, "strcspn", glibc_set);
static const struct contender memchr_field[] = FIELD(our_byte, "memchr", glibc_byte);
static const struct contender masks_field[] = FIELD(our_masks, "plain loop", loop_masks);
/* clang-format on */

/* Sixteen slots, which stay in the L1 cache, each at another alignment. */
static _Alignas(64) uint8_t slots[16][ROOM];

static uint8_t *slot(size_t index) {
    return slots[index % LENGTH(slots)] + index % LENGTH(slots) * 4;
}

/* `count` elements of `element` bytes, all `filler` but for the one at `special`. */
struct shape {
    size_t count, element, special, spread;
    uint8_t filler, special_byte;
};

static void race_shape(const char *group, const char *pattern, struct shape shape,
                       const struct contender field[2]) {
    static hotloop_piece pieces[INPUTS];
    for (size_t index = 0; index < LENGTH(slots); index++) {
        const size_t special = shape.special + shape.spread * index / (LENGTH(slots) - 1);
        memset(slot(index), shape.filler, shape.count * shape.element);
        memset(slot(index) + special * shape.element, shape.special_byte, shape.element);
        slot(index)[shape.count * shape.element] = '\0';
    }
    for (size_t index = 0; index < INPUTS; index++) {
        pieces[index] = (hotloop_piece){slot((size_t)random_word()), shape.count};
    }
    const struct calls calls = {pieces, INPUTS, INPUTS * shape.count * shape.element, NULL, 0};
    race_calls(group, pattern, &calls, field, 2);
}

void race_scans(void) {
    hotloop_byteset_init(&specials, "\n\r\\", 3, 0);
    race_shape("trim", "110 blanks of 120", (struct shape){120, 1, 9, 0, ' ', 'x'}, trim_field);
    race_shape("masked", "291 words, no hit", (struct shape){LINE_POINTERS, 4, 0, 0, 0xff, 0xff},
               masked_field);
    const struct shape row = {300, 1, 60, 80, 'x', '\n'};
    race_shape("set", "hit after 60-140", row, set_field);
    race_shape("set:strcspn", "hit after 60-140", row, strcspn_field);
    hotloop_byteset_init(&line_end, "\n", 1, 0);
    race_shape("set:memchr", "hit after 60-140", row, memchr_field);
    race_shape("set:memchr", "hit after 1100-1180", (struct shape){1200, 1, 1100, 80, 'x', '\n'},
               memchr_field);

    race_shape("trim", "hit at once", (struct shape){120, 1, 119, 0, ' ', 'x'}, trim_field);
    race_shape("masked", "hit at once", (struct shape){LINE_POINTERS, 4, 0, 0, 0xff, 0},
               masked_field);
    race_shape("set", "hit at once", (struct shape){300, 1, 0, 0, 'x', '\n'}, set_field);
    for (size_t count = 1; count <= HOTLOOP_SCAN_INLINE_MAX; count++) {
        race_shape("trim", "tiny", (struct shape){count, 1, 0, 0, ' ', 'x'}, trim_field);
        race_shape("masked", "tiny", (struct shape){count, 4, count - 1, 0, 0xff, 0}, masked_field);
        race_shape("set", "tiny", (struct shape){count, 1, count - 1, 0, 'x', '\n'}, set_field);
    }
}

void race_masks(void) {
    race_shape("masks", "4 bytes in 1 KiB", (struct shape){1024, 1, 960, 63, 'x', '\n'},
               masks_field);
}
