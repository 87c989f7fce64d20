/* Creating and finding models, and updating with each of them. */
#include "subject.h"

#include <stdio.h>
#include <string.h>

/* Sizes on each path of every backend, the longest with several turns of every loop. */
static void check_model(const struct subject *model, const uint8_t *data) {
    static const size_t limits[] = {1, 4, 8, 16, 33, 65, 128, 257, 512, 1100, 1600};
    size_t sizes[LENGTH(limits)];
    for (size_t index = 0, least = 0; index < LENGTH(limits); least = limits[index++]) {
        sizes[index] = least + random_below(limits[index] - least);
    }
    const uint64_t empty = hotloop_model_empty(model->model);
    ASSERT_SAME(empty, reference_empty(&model->params), "%s", model->name);
    check_prefixes(model, empty, data + random_below(64), sizes, LENGTH(sizes));
    check_prefixes(model, random_word() & ones(model), data, sizes, LENGTH(sizes));
    hotloop_model_destroy(model->model);
}

Test(models, whole_catalogue_against_the_reference) {
    const uint8_t *data = guarded_bytes(2000).begin;
    size_t count = 0, not_from_zero = 0;
    for (; hotloop_catalogue_name(count) != NULL; count++) {
        const struct subject model = subject_named(hotloop_catalogue_name(count));
        not_from_zero += hotloop_model_empty(model.model) != 0;
        check_model(&model, data);
    }
    cr_assert(count == 112 && not_from_zero == 50, "%zu models, %zu not 0", count, not_from_zero);
    cr_assert(!hotloop_catalogue_aliases(count) && !hotloop_catalogue_params(count), "no end");
}

Test(models, random_parameters_against_the_reference) {
    const uint8_t *data = guarded_bytes(2000).begin;
    for (size_t left = cases(1000); left > 0; left--) {
        const struct subject model = random_subject();
        check_model(&model, data);
    }
}

Test(models, every_size_in_each_bit_order) {
    static const char *const names[] = {"CRC-16/RIELLO", "CRC-24/BLE", "CRC-12/UMTS", "CRC-3/GSM",
                                        "CRC-64/WE"};
    const uint8_t *data = guarded_bytes(1100).begin;
    for (size_t index = 0; index < LENGTH(names); index++) {
        const struct subject model = subject_named(names[index]);
        check_range(&model, random_word() & ones(&model), data, 0, 1100);
        hotloop_model_destroy(model.model);
    }
}

Test(models, built_in_ones_need_no_creating) {
    const hotloop_model *models[] = {hotloop_model_crc32c(), hotloop_model_crc32(),
                                     hotloop_model_crc64_nvme(), hotloop_model_crc64_xz()};
    const uint8_t *data = guarded_bytes(600).begin;
    for (size_t index = 0; index < COMBINABLE; index++) {
        struct subject model = built_in[index];
        model.model = (hotloop_model *)models[index];
        ASSERT_SAME(hotloop_model_empty(model.model), 0, "%s", model.name);
        ASSERT_SAME(hotloop_model_params(model.model)->poly, model.params.poly, "%s", model.name);
        check_range(&model, 7, data, 0, 600);
    }
}

/* The bytes end at a guard page, so a whole number of them must not read one more. */
static void check_bits(const struct subject *model, const uint8_t *end) {
    for (size_t count = 0; count < 3000; count += count < 24 ? 1 : 1 + random_below(2 * count)) {
        const uint8_t *data = count > 0 ? end - (count + 7) / 8 : NULL;
        const uint64_t start = random_word();
        const uint64_t answer =
            reference_update_bits(&model->params, start & ones(model), data, count);
        FOR_EACH_TUNING () {
            ASSERT_SAME(hotloop_model_update_bits(model->model, start, data, count), answer,
                        "%s, %zu bits", model->name, count);
        }
    }
    hotloop_model_destroy(model->model);
}

Test(models, lengths_in_bits) {
    const uint8_t *end = guarded_bytes(400).end;
    for (size_t index = 0; index < 112 + cases(100); index++) {
        const char *name = hotloop_catalogue_name(index);
        const struct subject model = name != NULL ? subject_named(name) : random_subject();
        check_bits(&model, end);
    }
}

/* A USB set-up token for device 0 is the bytes 2d 00 10: after the first, 11 bits and their CRC. */
Test(models, a_usb_token) {
    const struct subject usb = subject_named("CRC-5/USB");
    const uint8_t token[] = {0x00, 0x10};
    ASSERT_SAME(hotloop_model_update_bits(usb.model, hotloop_model_empty(usb.model), token, 11),
                token[1] >> 3, "%s", usb.name);
    hotloop_model_destroy(usb.model);
}

Test(models, in_the_callers_memory_at_any_alignment) {
    const struct guarded room = guarded_bytes(HOTLOOP_MODEL_MEMORY + 64);
    const uint8_t *data = guarded_bytes(2000).begin;
    hotloop_model *model;
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        struct subject subject = subject_named(hotloop_catalogue_name(index));
        uint8_t *memory = room.end - HOTLOOP_MODEL_MEMORY - index % 64;
        hotloop_model_destroy(subject.model);
        memset(room.begin, 0xa5, (size_t)(room.end - room.begin));
        cr_assert(hotloop_model_create_in(&subject.params, memory, HOTLOOP_MODEL_MEMORY,
                                          &subject.model) == HOTLOOP_OK,
                  "%s", subject.name);
        cr_assert((uint8_t *)subject.model >= memory && (uint8_t *)subject.model < room.end &&
                      memory[-1] == 0xa5,
                  "%s is elsewhere", subject.name);
        check_model(&subject, data); /* and destroys it, which must do nothing */
    }
    const hotloop_params *params = hotloop_catalogue_params(0);
    cr_assert(hotloop_model_create_in(params, room.begin, HOTLOOP_MODEL_MEMORY - 1, &model) ==
                      HOTLOOP_MEMORY_TOO_SMALL &&
                  model == NULL,
              "too small");
    cr_assert(hotloop_model_create_in(params, NULL, HOTLOOP_MODEL_MEMORY, &model) ==
                  HOTLOOP_NULL_ARGUMENT,
              "no memory");
    cr_assert(hotloop_model_create_in(&(hotloop_params){0}, room.begin, HOTLOOP_MODEL_MEMORY,
                                      &model) == HOTLOOP_WIDTH_ZERO,
              "bad parameters");
}

static void check_found(const char *typed, const char *name) {
    size_t index = 0;
    cr_assert(hotloop_catalogue_find(typed, &index) == HOTLOOP_OK, "%s is unknown", typed);
    cr_assert(strcmp(hotloop_catalogue_name(index), name) == 0, "%s finds %s, not %s", typed,
              hotloop_catalogue_name(index), name);
}

Test(models, each_name_and_alias_finds_its_own_model) {
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        const char *name = hotloop_catalogue_name(index);
        char aliases[200];
        snprintf(aliases, sizeof aliases, "%s", hotloop_catalogue_aliases(index));
        check_found(name, name);
        for (char *alias = strtok(aliases, ","); alias != NULL; alias = strtok(NULL, ",")) {
            check_found(alias, name);
        }
    }
    check_found("crc32c", "CRC-32/ISCSI");
    check_found(" Crc_32 C", "CRC-32/ISCSI");
    check_found("crc32", "CRC-32/ISO-HDLC");
    check_found("crc-64/nvme", "CRC-64/NVME");
    check_found("crc64-nvme", "CRC-64/NVME");
    check_found("CRC-64", "CRC-64/ECMA-182");
}

Test(models, each_refusal_has_its_own_status) {
    static const struct {
        const char *name;
        hotloop_params params;
        hotloop_status status;
    } bad[] = {
        {NULL, {0, 1, 0, false, false, 0}, HOTLOOP_WIDTH_ZERO},
        {NULL, {65, 1, 0, false, false, 0}, HOTLOOP_WIDTH_TOO_LARGE},
        {NULL, {16, 0x11021, 0, false, false, 0}, HOTLOOP_VALUE_TOO_WIDE},
        {NULL, {16, 0x1021, 0x10000, false, false, 0}, HOTLOOP_VALUE_TOO_WIDE},
        {NULL, {63, 1, 0, false, false, UINT64_MAX}, HOTLOOP_VALUE_TOO_WIDE},
        {NULL, {32, 0xedb88320, 0, true, true, 0}, HOTLOOP_EVEN_POLYNOMIAL},
        {"CRC-82/DARC", {0}, HOTLOOP_WIDTH_TOO_LARGE},
        {"crc33", {0}, HOTLOOP_UNKNOWN_MODEL},
        {"crc32\xc3\xa7", {0}, HOTLOOP_UNKNOWN_MODEL},
        {"", {0}, HOTLOOP_UNKNOWN_MODEL},
        {"-,-", {0}, HOTLOOP_UNKNOWN_MODEL},
    };
    hotloop_model *model;
    for (size_t index = 0; index < LENGTH(bad); index++) {
        model = (hotloop_model *)hotloop_model_crc32();
        const hotloop_status status = bad[index].name != NULL
                                          ? hotloop_model_create_named(bad[index].name, &model)
                                          : hotloop_model_create(&bad[index].params, &model);
        cr_assert(status == bad[index].status && model == NULL, "case %zu: %d", index, status);
    }
    cr_assert(hotloop_model_create(NULL, &model) == HOTLOOP_NULL_ARGUMENT, "no parameters");
    cr_assert(hotloop_model_create_named(NULL, &model) == HOTLOOP_NULL_ARGUMENT, "no name");
    cr_assert(hotloop_model_create_named("crc32", NULL) == HOTLOOP_NULL_ARGUMENT, "no result");

    for (int one = HOTLOOP_OK; one <= HOTLOOP_MEMORY_TOO_SMALL + 1; one++) {
        for (int other = HOTLOOP_OK; other < one; other++) {
            cr_assert(strcmp(hotloop_status_message(one), hotloop_status_message(other)) != 0,
                      "statuses %d and %d share a message", one, other);
        }
    }
}
