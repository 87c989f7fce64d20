/* The built-in models, and the making of all others. */
#include "api/model_layout.h"
#include "kernels/loads.h"

#include <stdlib.h>

#define LOW_BITS(width) (UINT64_MAX >> (64 - (width)))

/* All four are reflected, with init and xorout all ones. */
#define BUILT_IN(width, poly, family, constants)                                                   \
    {                                                                                              \
        {width, poly, LOW_BITS(width), true, true, LOW_BITS(width)}, family, false, constants,     \
            LOW_BITS(width), LOW_BITS(width)                                                       \
    }

enum { CRC32C, CRC32, CRC64_NVME, CRC64_XZ };

static const hotloop_model built_in[] = {
    [CRC32C] = BUILT_IN(32, POLY_CRC32C, FAMILY_CRC32C, &hotloop_constants_crc32c),
    [CRC32] = BUILT_IN(32, POLY_CRC32, FAMILY_CRC32, &hotloop_constants_crc32),
    [CRC64_NVME] = BUILT_IN(64, POLY_CRC64_NVME, FAMILY_REFLECTED, &hotloop_constants_crc64_nvme),
    [CRC64_XZ] = BUILT_IN(64, POLY_CRC64_XZ, FAMILY_REFLECTED, &hotloop_constants_crc64_xz),
};

const hotloop_model *hotloop_model_crc32c(void) {
    return &built_in[CRC32C];
}

const hotloop_model *hotloop_model_crc32(void) {
    return &built_in[CRC32];
}

const hotloop_model *hotloop_model_crc64_nvme(void) {
    return &built_in[CRC64_NVME];
}

const hotloop_model *hotloop_model_crc64_xz(void) {
    return &built_in[CRC64_XZ];
}

struct model_with_constants {
    hotloop_model model;
    struct constants constants;
    struct wide_tables tables;
};

enum { MODEL_ALIGNMENT = _Alignof(struct model_with_constants) };

_Static_assert(sizeof(struct model_with_constants) + MODEL_ALIGNMENT <= HOTLOOP_MODEL_MEMORY,
               "<hotloop/model.h> promises this");

/* Checks the arguments, and clears *model. */
static hotloop_status validate(const hotloop_params *params, hotloop_model **model) {
    if (model != NULL) {
        *model = NULL;
    }
    if (model == NULL || params == NULL) {
        return HOTLOOP_NULL_ARGUMENT;
    }
    if (params->width == 0) {
        return HOTLOOP_WIDTH_ZERO;
    }
    if (params->width > 64) {
        return HOTLOOP_WIDTH_TOO_LARGE;
    }
    if ((params->poly | params->init | params->xorout) > LOW_BITS(params->width)) {
        return HOTLOOP_VALUE_TOO_WIDE;
    }
    return params->poly & 1 ? HOTLOOP_OK : HOTLOOP_EVEN_POLYNOMIAL;
}

/* The built-in model whose constants serve these parameters too, or NULL. */
static const hotloop_model *twin_of(const hotloop_params *params) {
    for (const hotloop_model *twin = built_in; twin != built_in + COUNT_OF(built_in); twin++) {
        if (params->refin && params->width == twin->params.width &&
            params->poly == twin->params.poly) {
            return twin;
        }
    }
    return NULL;
}

/* Without a twin, `memory` is a whole struct model_with_constants. */
static hotloop_model *make(const hotloop_params *params, void *memory, bool is_allocated) {
    const hotloop_model *twin = twin_of(params);
    const uint64_t init = params->init << (64 - params->width);
    hotloop_model *model = memory;
    *model = (hotloop_model){.params = *params,
                             .family = params->refin ? FAMILY_REFLECTED : FAMILY_UNREFLECTED,
                             .mask = LOW_BITS(params->width),
                             .empty_state = params->refin ? gf2_reflect(init) : init,
                             .is_allocated = is_allocated};
    if (twin != NULL) {
        model->family = twin->family;
        model->constants = twin->constants;
    } else {
        struct model_with_constants *both = memory;
        hotloop_derive_constants(&both->constants, &both->tables, model->params.width,
                                 model->params.poly, model->params.refin);
        model->constants = &both->constants;
    }
    return model;
}

hotloop_status hotloop_model_create(const hotloop_params *params, hotloop_model **model) {
    const hotloop_status status = validate(params, model);
    if (status != HOTLOOP_OK) {
        return status;
    }
    void *memory =
        malloc(twin_of(params) != NULL ? sizeof **model : sizeof(struct model_with_constants));
    if (memory == NULL) {
        return HOTLOOP_OUT_OF_MEMORY;
    }
    *model = make(params, memory, true);
    return HOTLOOP_OK;
}

hotloop_status hotloop_model_create_in(const hotloop_params *params, void *memory, size_t size,
                                       hotloop_model **model) {
    const hotloop_status status = validate(params, model);
    if (status != HOTLOOP_OK) {
        return status;
    }
    if (memory == NULL || size < HOTLOOP_MODEL_MEMORY) {
        return memory == NULL ? HOTLOOP_NULL_ARGUMENT : HOTLOOP_MEMORY_TOO_SMALL;
    }
    *model = make(params, (uint8_t *)memory + bytes_to_align(memory, MODEL_ALIGNMENT), false);
    return HOTLOOP_OK;
}

hotloop_status hotloop_model_create_named(const char *name, hotloop_model **model) {
    size_t index = 0;
    const hotloop_status status = hotloop_catalogue_find(name, &index);
    if (status == HOTLOOP_OK) {
        return hotloop_model_create(hotloop_catalogue_params(index), model);
    }
    if (model != NULL) {
        *model = NULL;
    }
    return status;
}

void hotloop_model_destroy(hotloop_model *model) {
    if (model != NULL && model->is_allocated) {
        free(model);
    }
}

const hotloop_params *hotloop_model_params(const hotloop_model *model) {
    return &model->params;
}
