#include "subject.h"

#include <hotloop/crc.h>
#include <stdlib.h>

#define WIDEN(name, function)                                                                      \
    static uint64_t name(uint64_t crc, const void *data, size_t size) {                            \
        return function((uint32_t)crc, data, size);                                                \
    }

WIDEN(crc32c, hotloop_crc32c)
WIDEN(crc32, hotloop_crc32)
WIDEN(pg_legacy, hotloop_crc32_pg_legacy)
WIDEN(crc32c_raw, hotloop_crc32c_raw)
WIDEN(raw_kernel, hotloop_crc32c_raw_kernel())

static uint64_t crc32c_combine(uint64_t a, uint64_t b, uint64_t size_b) {
    return hotloop_crc32c_combine((uint32_t)a, (uint32_t)b, size_b);
}

static uint64_t crc32_combine(uint64_t a, uint64_t b, uint64_t size_b) {
    return hotloop_crc32_combine((uint32_t)a, (uint32_t)b, size_b);
}

const struct subject built_in[BUILT_IN] = {
    {"crc32c", {32, 0x1edc6f41, UINT32_MAX, true, true, UINT32_MAX}, crc32c, crc32c_combine, NULL},
    {"crc32", {32, 0x04c11db7, UINT32_MAX, true, true, UINT32_MAX}, crc32, crc32_combine, NULL},
    {"crc64_nvme",
     {64, 0xad93d23594c93659, UINT64_MAX, true, true, UINT64_MAX},
     hotloop_crc64_nvme,
     hotloop_crc64_nvme_combine,
     NULL},
    {"crc64_xz",
     {64, 0x42f0e1eba9ea3693, UINT64_MAX, true, true, UINT64_MAX},
     hotloop_crc64_xz,
     hotloop_crc64_xz_combine,
     NULL},
    {"crc32_pg_legacy", {.width = 32}, pg_legacy, NULL, NULL},
    {"crc32c_raw", {32, 0x1edc6f41, 0, true, true, 0}, crc32c_raw, NULL, NULL},
    {"crc32c_raw_kernel", {32, 0x1edc6f41, 0, true, true, 0}, raw_kernel, NULL, NULL},
};

struct subject subject_from(const char *name, const hotloop_params *params) {
    struct subject subject = {.name = name, .params = *params};
    cr_assert(hotloop_model_create(params, &subject.model) == HOTLOOP_OK, "%s is refused", name);
    return subject;
}

struct subject subject_named(const char *name) {
    size_t index = 0;
    cr_assert(hotloop_catalogue_find(name, &index) == HOTLOOP_OK, "%s is unknown", name);
    return subject_from(name, hotloop_catalogue_params(index));
}

/* One in eight borrows a built-in polynomial, in either bit order. */
struct subject random_subject(void) {
    struct subject shape = {.params.width = 1 + (uint32_t)random_below(64)};
    shape.params.poly = (random_word() & ones(&shape)) | 1;
    if (random_below(8) == 0) {
        shape.params = built_in[random_below(COMBINABLE)].params;
    }
    shape.params.init = random_word() & ones(&shape);
    shape.params.xorout = random_word() & ones(&shape);
    shape.params.refin = random_below(2);
    shape.params.refout = random_below(2);
    return subject_from("a random model", &shape.params);
}

uint64_t ones(const struct subject *subject) {
    return UINT64_MAX >> (64 - subject->params.width);
}

uint64_t computed(const struct subject *subject, uint64_t crc, const void *data, size_t size) {
    return subject->model != NULL ? hotloop_model_update(subject->model, crc, data, size)
                                  : subject->function(crc, data, size);
}

uint64_t expected(const struct subject *subject, uint64_t crc, const void *data, size_t size) {
    return subject->params.poly == 0 ? reference_pg_legacy((uint32_t)crc, data, size)
                                     : reference_update(&subject->params, crc, data, size);
}

void check_prefixes(const struct subject *subject, uint64_t crc, const uint8_t *data,
                    const size_t *sizes, size_t count) {
    uint64_t *answers = malloc(count * sizeof *answers);
    for (size_t index = 0, done = 0; index < count; done = sizes[index++]) {
        const uint64_t so_far = index == 0 ? crc : answers[index - 1];
        answers[index] = expected(subject, so_far, data + done, sizes[index] - done);
    }
    FOR_EACH_TUNING () {
        for (size_t index = 0; index < count; index++) {
            ASSERT_SAME(computed(subject, crc, data, sizes[index]), answers[index],
                        "%s (poly 0x%" PRIx64 ") from 0x%" PRIx64 ", %zu bytes at %p",
                        subject->name, subject->params.poly, crc, sizes[index], (const void *)data);
        }
    }
    free(answers);
}

void check_range(const struct subject *subject, uint64_t crc, const uint8_t *data, size_t least,
                 size_t most) {
    size_t *sizes = calloc(most - least + 1, sizeof *sizes);
    for (size_t size = least; size <= most; size++) {
        sizes[size - least] = size;
    }
    check_prefixes(subject, crc, data, sizes, most - least + 1);
    free(sizes);
}
