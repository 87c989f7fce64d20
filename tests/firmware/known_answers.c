/* The published answers at every alignment, since a Cortex-M0 faults on a misaligned load; and one
 * call of every other function that needs no allocator. */
#include "crc/answers.h"
#include "firmware.h"
#include "support/first_calls.h"
#include "text.h"

#include <hotloop/crc.h>
#include <hotloop/model.h>

enum { LONGEST = 16384, ALIGNMENTS = 4 };

static const hotloop_model *model_named(const char *name) {
    static uint8_t memory[HOTLOOP_MODEL_MEMORY];
    hotloop_model *model = NULL;
    size_t index;
    if (hotloop_catalogue_find(name, &index) == HOTLOOP_OK) {
        hotloop_model_create_in(hotloop_catalogue_params(index), memory, sizeof memory, &model);
    }
    return model;
}

static bool gives(const hotloop_model *model, const uint8_t *data, size_t size, uint64_t crc) {
    return model != NULL &&
           hotloop_model_update(model, hotloop_model_empty(model), data, size) == crc;
}

/* The functions of <hotloop/crc.h> and the built-in models have tables of their own. */
static bool is_right(const char *name, const uint8_t *data, size_t size, uint64_t crc) {
#define IS(known) is_same_text(name, known, SIZE_MAX)
#define BUILT_IN_GIVES(id)                                                                         \
    (hotloop_##id(0, data, size) == crc && gives(hotloop_model_##id(), data, size, crc))
    if (IS("legacy")) {
        return hotloop_crc32_pg_legacy(0, data, size) == crc;
    }
    return gives(model_named(name), data, size, crc) &&
           (!IS("CRC-32/ISCSI") || BUILT_IN_GIVES(crc32c)) &&
           (!IS("CRC-32/ISO-HDLC") || BUILT_IN_GIVES(crc32)) &&
           (!IS("CRC-64/NVME") || BUILT_IN_GIVES(crc64_nvme)) &&
           (!IS("CRC-64/XZ") || BUILT_IN_GIVES(crc64_xz));
}

static bool holds(const struct answer *answer) {
    static uint8_t input[LONGEST + ALIGNMENTS];
    for (uint8_t *data = input; data != input + ALIGNMENTS; data++) {
        if (!is_right(answer->model, data, write_input(answer, data), answer->crc)) {
            print(answer->model);
            print(" is wrong\n");
            return false;
        }
    }
    return true;
}

bool passes(void) {
    bool passed = true;
    for (const struct answer *answer = answers; answer != answers + COUNT_OF(answers); answer++) {
        size_t size = 0;
        for (size_t part = 0; part < COUNT_OF(answer->parts); part++) {
            size += answer->parts[part].size;
        }
        passed &= size > LONGEST || holds(answer);
    }
    for (size_t index = 0; index < COUNT_OF(checks); index++) {
        passed &=
            holds(&(struct answer){checks[index].model, checks[index].check, {TEXT("123456789")}});
    }
    for (int which = 0; which < FIRST_CALLS; which++) {
        passed &= first_call_is_right(which);
    }
    return passed;
}
