/* What the WebAssembly module exports; instance.ts has the same list. Its memory never grows: data
 * passes through one window, and models take turns in a fixed number of slots. */
#include <hotloop/backend.h>
#include <hotloop/crc.h>
#include <hotloop/model.h>

#define EXPORT(type, name) __attribute__((export_name(#name))) type name

enum {
    /* On a Zen 3 a longer one gains nothing, and 32 KiB loses up to a fifth. */
    WINDOW_SIZE = 256 * 1024,
    /* More than the catalogue has models. A slot costs nothing until it is used. */
    SLOTS = 128,
};

static _Alignas(64) char window[WINDOW_SIZE];
static char slot_memory[SLOTS][HOTLOOP_MODEL_MEMORY];
static hotloop_model *models[SLOTS];

EXPORT(char *, windowAddress)(void) {
    return window;
}

EXPORT(size_t, windowSize)(void) {
    return WINDOW_SIZE;
}

EXPORT(size_t, slotCount)(void) {
    return SLOTS;
}

EXPORT(const char *, backend)(void) {
    return hotloop_backend();
}

EXPORT(uint32_t, crc32c)(uint32_t crc, size_t size) {
    return hotloop_crc32c(crc, window, size);
}

EXPORT(uint32_t, crc32)(uint32_t crc, size_t size) {
    return hotloop_crc32(crc, window, size);
}

EXPORT(uint64_t, crc64nvme)(uint64_t crc, size_t size) {
    return hotloop_crc64_nvme(crc, window, size);
}

EXPORT(uint64_t, crc64xz)(uint64_t crc, size_t size) {
    return hotloop_crc64_xz(crc, window, size);
}

EXPORT(hotloop_status, createModel)
(size_t slot, uint32_t width, uint64_t poly, uint64_t init, bool refin, bool refout,
 uint64_t xorout) {
    const hotloop_params params = {width, poly, init, refin, refout, xorout};
    return hotloop_model_create_in(&params, slot_memory[slot], HOTLOOP_MODEL_MEMORY, &models[slot]);
}

/* The name is in the window, and ends in NUL. */
EXPORT(hotloop_status, createNamedModel)(size_t slot) {
    size_t index;
    const hotloop_status status = hotloop_catalogue_find(window, &index);
    if (status != HOTLOOP_OK) {
        return status;
    }
    return hotloop_model_create_in(hotloop_catalogue_params(index), slot_memory[slot],
                                   HOTLOOP_MODEL_MEMORY, &models[slot]);
}

EXPORT(uint32_t, modelWidth)(size_t slot) {
    return hotloop_model_params(models[slot])->width;
}

EXPORT(uint64_t, modelEmpty)(size_t slot) {
    return hotloop_model_empty(models[slot]);
}

EXPORT(uint64_t, modelCheck)(size_t slot) {
    return hotloop_model_crc(models[slot], "123456789", 9);
}

EXPORT(uint64_t, modelResidue)(size_t slot) {
    return hotloop_model_residue(models[slot]);
}

EXPORT(uint64_t, modelUpdate)(uint64_t crc, size_t size, size_t slot) {
    return hotloop_model_update(models[slot], crc, window, size);
}

EXPORT(uint64_t, modelCombine)(size_t slot, uint64_t a, uint64_t b, uint64_t size_b) {
    return hotloop_model_combine(models[slot], a, b, size_b);
}

EXPORT(const char *, statusMessage)(hotloop_status status) {
    return hotloop_status_message(status);
}
