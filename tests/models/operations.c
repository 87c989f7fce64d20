/* Each operation of <hotloop/model.h> against recomputing from scratch. */
#include "subject.h"

#include <string.h>

enum { LONGEST = 700 };

static uint64_t from_scratch(const struct subject *crc, const uint8_t *data, size_t size) {
    return expected(crc, reference_empty(&crc->params), data, size);
}

/* One time in four it is an end of the range, where parts are empty. */
static size_t random_up_to(size_t most) {
    return random_below(4) == 0 ? random_below(2) * most : random_below(most + 1);
}

static void for_many_models(void (*check)(const struct subject *, const uint8_t *, size_t)) {
    const struct guarded bytes = guarded_bytes(LONGEST);
    for (size_t index = 0; index < 112 + cases(400); index++) {
        const char *name = hotloop_catalogue_name(index);
        const struct subject crc = name != NULL ? subject_named(name) : random_subject();
        const size_t size = random_up_to(LONGEST);
        check(&crc, bytes.end - size, size);
        hotloop_model_destroy(crc.model);
    }
}

static void check_whole(const struct subject *crc, const uint8_t *data, size_t size) {
    const uint64_t whole = from_scratch(crc, data, size), empty = reference_empty(&crc->params);
    FOR_EACH_TUNING () {
        ASSERT_SAME(hotloop_model_crc(crc->model, data, size), whole, "%s", crc->name);
        ASSERT_SAME(hotloop_model_crc(crc->model, NULL, 0), empty, "%s", crc->name);
    }
}

Test(operations, whole_messages) {
    for_many_models(check_whole);
}

/* By its definition: the CRC follows the message, the register's highest term first, and the
 * register is then read with no xorout. */
static void check_residue(const struct subject *crc, const uint8_t *data, size_t size) {
    const hotloop_params *params = &crc->params;
    hotloop_params bare = *params;
    bare.refout = params->refin;
    bare.xorout = 0;
    const uint64_t sent = from_scratch(crc, data, size);
    uint64_t residue = reference_update(&bare, reference_empty(&bare), data, size);
    for (uint32_t bit = 0; bit < params->width; bit++) {
        const uint8_t byte = sent >> (params->refout ? bit : params->width - 1 - bit) & 1 ? 255 : 0;
        residue = reference_update_bits(&bare, residue, &byte, 1);
    }
    ASSERT_SAME(hotloop_model_residue(crc->model), residue, "%s", crc->name);
}

Test(operations, residue) {
    for_many_models(check_residue);
}

static void check_split(const struct subject *crc, const uint8_t *data, size_t size) {
    const size_t size_b = random_up_to(size), size_a = size - size_b;
    const uint64_t a = from_scratch(crc, data, size_a), ab = from_scratch(crc, data, size);
    const uint64_t b = from_scratch(crc, data + size_a, size_b), junk = ~ones(crc);
    FOR_EACH_TUNING () {
        ASSERT_SAME(hotloop_model_combine(crc->model, a | junk, b, size_b), ab, "%s", crc->name);
        ASSERT_SAME(hotloop_model_remove_prefix(crc->model, ab, a, size_b), b, "%s", crc->name);
        ASSERT_SAME(hotloop_model_remove_suffix(crc->model, ab, b, size_b), a, "%s", crc->name);
    }
}

Test(operations, combine_and_remove) {
    for_many_models(check_split);
}

static void check_zeros(const struct subject *crc, const uint8_t *data, size_t size) {
    static const uint8_t zeros[LONGEST];
    const hotloop_model *model = crc->model;
    const uint64_t far = random_below(4) == 0 ? UINT64_MAX : random_word() >> random_below(64);
    const uint64_t a = from_scratch(crc, data, size), padded = expected(crc, a, zeros, size);
    const uint64_t b = reference_zeros(&crc->params, reference_empty(&crc->params), far);
    const uint64_t ab = reference_zeros(&crc->params, a, far);
    FOR_EACH_TUNING () {
        ASSERT_SAME(hotloop_model_extend_zeros(model, a, size), padded, "%s", crc->name);
        ASSERT_SAME(hotloop_model_extend_zeros(model, a, far), ab, "%s", crc->name);
        ASSERT_SAME(hotloop_model_combine(model, a, b, far), ab, "%s", crc->name);
        ASSERT_SAME(hotloop_model_remove_prefix(model, ab, a, far), b, "%s", crc->name);
        ASSERT_SAME(hotloop_model_remove_suffix(model, ab, b, far), a, "%s", crc->name);
    }
}

Test(operations, zeros_and_sizes_up_to_the_largest) {
    for_many_models(check_zeros);
}

static void check_patch(const struct subject *crc, const uint8_t *data, size_t size) {
    const size_t offset = random_up_to(size);
    const size_t count = random_up_to(random_below(2) && size - offset > 9 ? 9 : size - offset);
    const size_t after = size - offset - count;
    uint8_t changed[LONGEST];
    memcpy(changed, data, size);
    for (size_t at = offset; at < offset + count; at++) {
        changed[at] = (uint8_t)random_word();
    }
    const uint64_t before = from_scratch(crc, data, size), now = from_scratch(crc, changed, size);
    FOR_EACH_TUNING () {
        ASSERT_SAME(
            hotloop_model_patch(crc->model, before, data + offset, changed + offset, count, after),
            now, "%s, %zu bytes at %zu of %zu", crc->name, count, offset, size);
        ASSERT_SAME(hotloop_model_patch(crc->model, before, NULL, NULL, 0, after), before, "%s",
                    crc->name);
    }
}

Test(operations, patch) {
    for_many_models(check_patch);
}

static void check_pieces(const struct subject *crc, const uint8_t *data, size_t size) {
    hotloop_piece pieces[12];
    size_t done = 0;
    for (size_t index = 0; index < LENGTH(pieces); index++) {
        const size_t left = size - done, part = random_up_to(index % 3 ? left / 16 : left);
        pieces[index] = (hotloop_piece){part > 0 ? data + done : NULL, part};
        done += part;
    }
    const uint64_t start = random_word() & ones(crc), whole = expected(crc, start, data, done);
    FOR_EACH_TUNING () {
        ASSERT_SAME(hotloop_model_update_pieces(crc->model, start, pieces, LENGTH(pieces)), whole,
                    "%s", crc->name);
        ASSERT_SAME(hotloop_model_update_pieces(crc->model, start, NULL, 0), start, "%s",
                    crc->name);
        ASSERT_SAME(hotloop_model_update(crc->model, start, NULL, 0), start, "%s", crc->name);
        ASSERT_SAME(hotloop_model_copy(crc->model, start, NULL, NULL, 0), start, "%s", crc->name);
    }
}

Test(operations, pieces_and_empty_inputs) {
    for_many_models(check_pieces);
}
