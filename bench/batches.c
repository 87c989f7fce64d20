/* <hotloop/batch.h> against a loop of calls, and against the same bytes as one long buffer. */
#include "calls.h"
#include "events.h"
#include "peers.h"

#include <hotloop/batch.h>
#include <stdio.h>
#include <stdlib.h>

/* `against` may load a library from before the batches. */
#pragma weak hotloop_model_each_block
#pragma weak hotloop_model_each_piece

enum { CACHED = 24 << 10, IN_L2 = 256 << 10, UNCACHED = 256 << 20, AT_ONCE = 256 };

static const hotloop_model *model, *bulk_model;
static uint64_t crcs[AT_ONCE];

/* `count` blocks, `at_once` to a call. */
struct blocks {
    const uint8_t *data;
    size_t size, stride, count, at_once;
};

static uint64_t our_blocks(const void *work) {
    const struct blocks blocks = *(const struct blocks *)work;
    uint64_t sum = 0;
    for (size_t done = 0; done < blocks.count; done += blocks.at_once) {
        hotloop_model_each_block(model, 0, blocks.data + done * blocks.stride, blocks.size,
                                 blocks.stride, blocks.at_once, crcs);
        sum += crcs[0] + crcs[blocks.at_once - 1];
    }
    return sum;
}

static uint64_t loop_of_blocks(const void *work) {
    const struct blocks blocks = *(const struct blocks *)work;
    uint64_t sum = 0;
    for (size_t done = 0; done < blocks.count; done += blocks.at_once) {
        for (size_t index = 0; index < blocks.at_once; index++) {
            const uint8_t *data = blocks.data + (done + index) * blocks.stride;
            crcs[index] = hotloop_model_update(model, 0, data, blocks.size);
        }
        sum += crcs[0] + crcs[blocks.at_once - 1];
    }
    return sum;
}

static uint64_t one_buffer(const void *work) {
    const struct blocks *blocks = work;
    return hotloop_model_update(bulk_model, 0, blocks->data, blocks->size * blocks->count);
}

static uint64_t our_verify(const void *work) {
    const struct blocks *blocks = work;
    return hotloop_model_verify_blocks(model, 0, blocks->data, blocks->size, blocks->stride,
                                       blocks->count, crcs, sizeof *crcs, sizeof *crcs,
                                       HOTLOOP_LITTLE_ENDIAN);
}

static uint64_t loop_of_verify(const void *work) {
    const struct blocks *blocks = work;
    size_t index = 0;
    while (index < blocks->count &&
           hotloop_model_update(model, 0, blocks->data + index * blocks->stride, blocks->size) ==
               crcs[index]) {
        index++;
    }
    return index;
}

static size_t pieces_at(const struct calls *calls, size_t done) {
    return calls->count - done < AT_ONCE ? calls->count - done : AT_ONCE;
}

static uint64_t our_pieces(const void *work) {
    const struct calls *calls = work;
    uint64_t sum = 0;
    for (size_t done = 0; done < calls->count; done += AT_ONCE) {
        hotloop_model_each_piece(model, 0, calls->pieces + done, pieces_at(calls, done), crcs);
        sum += crcs[0];
    }
    return sum;
}

static uint64_t loop_of_pieces(const void *work) {
    const struct calls *calls = work;
    uint64_t sum = 0;
    for (size_t done = 0; done < calls->count; done += AT_ONCE) {
        const hotloop_piece *pieces = calls->pieces + done;
        for (size_t index = 0, count = pieces_at(calls, done); index < count; index++) {
            crcs[index] = hotloop_model_update(model, 0, pieces[index].data, pieces[index].size);
        }
        sum += crcs[0];
    }
    return sum;
}

/* clang-format off */
static const struct contender bulk_field[] = {OURS("hotloop", our_blocks, NULL) PACE("one buffer", one_buffer)};
static const struct contender loop_field[] = {OURS("hotloop", our_blocks, NULL) PEER("a loop", loop_of_blocks)};
static const struct contender verify_field[] = {OURS("hotloop", our_verify, NULL) PEER("a loop", loop_of_verify)};
static const struct contender pieces_field[] = {OURS("hotloop", our_pieces, NULL) PEER("a loop", loop_of_pieces)};
/* clang-format on */

static void race_blocks(const char *name, const char *pattern, const struct contender field[2],
                        size_t size, size_t stride, size_t room, size_t at_once) {
    static const uint8_t *data;
    data = data != NULL ? data : random_bytes(UNCACHED);
    at_once = at_once < room / stride ? at_once : room / stride;
    const struct blocks blocks = {data, size, stride, room / stride / at_once * at_once, at_once};
    hotloop_model_each_block(model, 0, data, size, stride, at_once, crcs); /* to verify against */
    race(&(struct event){name, pattern, &blocks, blocks.count, blocks.count * size, false}, field,
         2);
}

/* Each block is followed by `gap` bytes, if it is a sector. One long buffer is timed with the model
 * `bulk`. */
static void race_model(const char *name, size_t gap, const char *bulk) {
    static const size_t sizes[] = {4, 20, 32, 64, 100, 128, 512, 1024, 4096};
    char group[64];
    hotloop_model *created, *for_bulk;
    if (hotloop_model_create_named(name, &created) != HOTLOOP_OK ||
        hotloop_model_create_named(bulk, &for_bulk) != HOTLOOP_OK) {
        exit(1);
    }
    model = created;
    bulk_model = for_bulk;
    snprintf(group, sizeof group, "batch %s", name);
    for (const size_t *size = sizes; size != sizes + LENGTH(sizes); size++) {
        const size_t stride = *size + (*size >= 512 ? gap : 0);
        race_blocks(group, "share of bulk", bulk_field, *size, stride, CACHED, AT_ONCE);
        race_blocks(group, "share of bulk, in L2", bulk_field, *size, stride, IN_L2, AT_ONCE);
        race_blocks(group, "blocks", loop_field, *size, stride, CACHED, AT_ONCE);
        race_blocks(group, "1 block", loop_field, *size, stride, CACHED, 1);
        race_blocks(group, "2 blocks", loop_field, *size, stride, CACHED, 2);
        race_blocks(group, "5 blocks", loop_field, *size, stride, CACHED, 5);
        race_blocks(group, "verifying 23", verify_field, *size, stride, 23 * stride, AT_ONCE);
        race_calls(group, "pieces", fixed_calls(*size, 0, INDEPENDENT), pieces_field, 2);
        if (*size >= 64) {
            race_blocks(group, "blocks from memory", loop_field, *size, stride, UNCACHED, AT_ONCE);
            race_calls(group, "scattered pieces", pool_calls(FROM_MEMORY, *size, AT_RANDOM),
                       pieces_field, 2);
        }
    }
    race_calls(group, "pieces of 1-256", random_calls(1, 256, INDEPENDENT), pieces_field, 2);
    race_calls(group, "pieces of 64-1024", random_calls(64, 1024, INDEPENDENT), pieces_field, 2);
    hotloop_model_destroy(created);
    hotloop_model_destroy(for_bulk);
}

void race_batches(void) {
    if (hotloop_model_each_block != NULL) {
        race_model("crc32c", 0, "crc32c");
        race_model("crc16-t10dif", 8, "CRC-64/ECMA-182"); /* which folds, as a batch does */
        race_model("crc64-nvme", 0, "crc64-nvme");
    }
}
