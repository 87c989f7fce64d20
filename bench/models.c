/* The operations of <hotloop/model.h> against the peers, or against doing without them. */
#include "calls.h"
#include "events.h"
#include "peers.h"

#include <hotloop/crc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE = 8192, BATCH = 4096, COPY_MAX = 64 << 20 };

static const hotloop_model *model;
static uint8_t *destination;

/* clang-format off */
CALL_LOOP(our_update, uint64_t, hotloop_model_update(model, crc, data, size))
IF_ISAL(CALL_LOOP(isal_reflected, uint64_t, crc64_ecma_refl(crc, data, size)))
IF_ISAL(CALL_LOOP(isal_unreflected, uint64_t, crc64_ecma_norm(crc, data, size)))
IF_ISAL(CALL_LOOP(isal_t10dif, uint16_t, crc16_t10dif(crc, data, size)))

static const struct contender reflected_field[] = {
    OURS("hotloop", our_update, NULL)
    IF_ISAL(PACE("ISA-L crc64_ecma_refl", isal_reflected))
};

static const struct contender unreflected_field[] = {
    OURS("hotloop", our_update, NULL)
    IF_ISAL(PACE("ISA-L crc64_ecma_norm", isal_unreflected) PACE("ISA-L crc16_t10dif", isal_t10dif))
};

CALL_LOOP(our_copy, uint32_t, hotloop_model_copy(model, crc, destination, data, size))
CALL_LOOP(two_passes, uint32_t, hotloop_crc32c(crc, memcpy(destination, data, size), size))
CALL_LOOP(two_reads, uint32_t, (memcpy(destination, data, size), hotloop_crc32c(crc, data, size)))

static const struct contender copy_field[] = {
    OURS("hotloop", our_copy, NULL)
    PEER("memcpy, then CRC of the copy", two_passes)
    PEER("memcpy, then CRC of the source", two_reads)
};

CALL_LOOP(separate_calls, uint32_t, hotloop_crc32c(crc, data, size))
/* clang-format on */

static uint64_t our_pieces(const void *work) {
    const struct calls calls = *(const struct calls *)work;
    const hotloop_piece *piece = calls.pieces;
    uint64_t sum = 0;
    for (size_t record = 0; record < calls.records; piece += calls.record_sizes[record++]) {
        sum += hotloop_model_update_pieces(model, 0, piece, calls.record_sizes[record]);
    }
    return sum;
}

static const struct contender pieces_field[] = {OURS("hotloop", our_pieces, NULL)
                                                    PEER("separate calls", separate_calls)};

#define COMBINE_LOOP(name, function)                                                               \
    static uint64_t name(const void *work) {                                                       \
        const uint32_t *random = work;                                                             \
        uint32_t crc = 1;                                                                          \
        for (size_t index = 0; index < BATCH; index++) {                                           \
            crc = function(crc, random[index], random[index] >> 2);                                \
        }                                                                                          \
        return crc;                                                                                \
    }

/* clang-format off */
COMBINE_LOOP(our_crc32c_combine, hotloop_crc32c_combine)
COMBINE_LOOP(our_crc32_combine, hotloop_crc32_combine)
IF_ABSEIL(COMBINE_LOOP(abseil_combine, abseil_concat_crc32c))
IF_ZLIB_NG(COMBINE_LOOP(ng_combine, zng_crc32_combine))

static const struct contender crc32c_combine_field[] = {
    OURS("hotloop", our_crc32c_combine, NULL) IF_ABSEIL(PEER("Abseil", abseil_combine))
};
static const struct contender crc32_combine_field[] = {
    OURS("hotloop", our_crc32_combine, NULL) IF_ZLIB_NG(PEER("zlib-ng", ng_combine))
};
/* clang-format on */

/* Both overwrite 8 bytes of the page at random places, and end with the page as it began. */
static uint64_t edit_page(const uint16_t *random, bool patch) {
    uint64_t crc = hotloop_crc32c(0, destination, PAGE), sum = 0;
    for (size_t index = 0; index < BATCH; index++) {
        const size_t offset = random[index % (BATCH / 2)] % (PAGE - 8);
        uint64_t old_word, new_word;
        memcpy(&old_word, destination + offset, 8);
        new_word = ~old_word;
        memcpy(destination + offset, &new_word, 8);
        crc = patch ? hotloop_model_patch(model, crc, &old_word, &new_word, 8, PAGE - offset - 8)
                    : hotloop_crc32c(0, destination, PAGE);
        sum += crc;
    }
    return sum;
}

static uint64_t our_patch(const void *work) {
    return edit_page(work, true);
}

static uint64_t recompute(const void *work) {
    return edit_page(work, false);
}

static const struct contender patch_field[] = {OURS("hotloop", our_patch, NULL)
                                                   PEER("recomputing", recompute)};

static hotloop_model *create(const char *name) {
    hotloop_model *created;
    if (hotloop_model_create_named(name, &created) != HOTLOOP_OK) {
        fprintf(stderr, "bench: cannot create %s\n", name);
        exit(1);
    }
    return created;
}

static uint64_t our_create(const void *name) {
    hotloop_model_destroy(create(name));
    return 0;
}

static void race_named(const char *name) {
    static const struct contender create_field[] = {OURS("hotloop", our_create, NULL)};
    hotloop_model *created = create(name);
    model = created;
    if (hotloop_model_params(model)->refin) {
        race_calls("reflected", name, fixed_calls(PAGE, 0, CHAINED), reflected_field,
                   LENGTH(reflected_field));
    } else {
        race_calls("unreflected", name, fixed_calls(PAGE, 0, CHAINED), unreflected_field,
                   LENGTH(unreflected_field));
    }
    hotloop_model_destroy(created);
    race(&(struct event){"create", name, name, 1, 0, false}, create_field, 1);
}

/* A model whose polynomial has an XOR method, at the sizes where that matters. */
static void race_long(const char *name) {
    static const size_t sizes[] = {512,  768,   1024,  1536,   2048,    3000,    4096,
                                   8192, 16384, 65536, 524288, 1 << 20, 16 << 20};
    static const size_t uncached[] = {4096, 65536, 1 << 20};
    char group[64];
    hotloop_model *created = create(name);
    model = created;
    snprintf(group, sizeof group, "model %s", name);
    const bool reflected = hotloop_model_params(model)->refin;
    const struct contender *field = reflected ? reflected_field : unreflected_field;
    const size_t count = reflected ? LENGTH(reflected_field) : LENGTH(unreflected_field);
    for (const size_t *size = sizes; size != sizes + LENGTH(sizes); size++) {
        race_calls(group, "chained", fixed_calls(*size, 0, CHAINED), field, count);
    }
    race_calls(group, "odd address", fixed_calls(4099, 7, CHAINED), field, count);
    race_calls(group, "copying", fixed_calls(65536, 0, CHAINED), copy_field, 1);
    if (hotloop_model_params(model)->width == 16) { /* which storage runs on every sector */
        race_pools(group, field, count);
    } else {
        for (const size_t *size = uncached; size != uncached + LENGTH(uncached); size++) {
            race_calls(group, "memory at random", pool_calls(FROM_MEMORY, *size, AT_RANDOM), field,
                       count);
        }
    }
    hotloop_model_destroy(created);
}

void race_models(void) {
    static const char *const with_xors[] = {"CRC-32/BZIP2", "CRC-16/T10-DIF", "CRC-16/XMODEM",
                                            "CRC-16/ARC",   "CRC-8/SMBUS",    "CRC-8/DVB-S2",
                                            "CRC-5/USB",    "CRC-64/ECMA-182"};
    static const char *const names[] = {"CRC-5/USB",    "CRC-16/MODBUS",  "CRC-24/BLE",
                                        "CRC-64/REDIS", "CRC-12/UMTS",    "CRC-16/T10-DIF",
                                        "CRC-32/BZIP2", "CRC-64/ECMA-182"};
    static const size_t copied[] = {20, 100, 256, 700, 1500, 4096, 65536, 1 << 20, COPY_MAX};
    for (size_t index = 0; index < LENGTH(names); index++) {
        race_named(names[index]);
    }
    destination = random_bytes(COPY_MAX);
    for (size_t index = 0; index < LENGTH(with_xors); index++) {
        race_long(with_xors[index]);
    }
    model = hotloop_model_crc32c();
    uint8_t *random = random_bytes(BATCH * sizeof(uint32_t));
    race(&(struct event){"combine", "crc32c", random, BATCH, 0, false}, crc32c_combine_field,
         LENGTH(crc32c_combine_field));
    race(&(struct event){"combine", "crc32", random, BATCH, 0, false}, crc32_combine_field,
         LENGTH(crc32_combine_field));
    race(&(struct event){"patch", "8 bytes of 8 KiB", random, BATCH, 0, false}, patch_field,
         LENGTH(patch_field));
    for (size_t index = 0; index < LENGTH(copied); index++) {
        race_calls("copy", "independent", fixed_calls(copied[index], 0, INDEPENDENT), copy_field,
                   LENGTH(copy_field));
        race_calls("copy", "chained", fixed_calls(copied[index], 0, CHAINED), copy_field,
                   LENGTH(copy_field));
    }
    for (size_t trace = 0; trace < LENGTH(traces); trace++) {
        race_calls("pieces", traces[trace], traced_calls(traces[trace]), pieces_field,
                   LENGTH(pieces_field));
    }
    free(random);
    free(destination);
}
