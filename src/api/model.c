/* The built-in models, and the making of all others. */
#include "api/model_layout.h"

#include <stdlib.h>

#define LOW_BITS(width) (UINT64_MAX >> (64 - (width)))

/* All four are reflected, with init and xorout all ones. */
#define BUILT_IN(width, poly, family, constants)                                                   \
    {                                                                                              \
        {width, poly, LOW_BITS(width), true, true, LOW_BITS(width)}, family, constants,            \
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

_Static_assert(sizeof(struct model_with_constants) < 32768, "<hotloop/model.h> promises this");

static hotloop_status validate(const hotloop_params *params) {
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

/* A model with only its family and constants set: a built-in one's, if that has the polynomial. */
static hotloop_model *allocate(const hotloop_params *params) {
    for (const hotloop_model *twin = built_in; twin != built_in + COUNT_OF(built_in); twin++) {
        if (params->refin && params->width == twin->params.width &&
            params->poly == twin->params.poly) {
            hotloop_model *model = malloc(sizeof *model);
            if (model != NULL) {
                *model = *twin;
            }
            return model;
        }
    }
    struct model_with_constants *both = malloc(sizeof *both);
    if (both == NULL) {
        return NULL;
    }
    hotloop_derive_constants(&both->constants, &both->tables, params->width, params->poly,
                             params->refin);
    both->model.family = params->refin ? FAMILY_REFLECTED : FAMILY_UNREFLECTED;
    both->model.constants = &both->constants;
    return &both->model;
}

hotloop_status hotloop_model_create(const hotloop_params *params, hotloop_model **model) {
    if (model == NULL) {
        return HOTLOOP_NULL_ARGUMENT;
    }
    *model = NULL;
    const hotloop_status status = params != NULL ? validate(params) : HOTLOOP_NULL_ARGUMENT;
    if (status != HOTLOOP_OK) {
        return status;
    }
    hotloop_model *made = allocate(params);
    if (made == NULL) {
        return HOTLOOP_OUT_OF_MEMORY;
    }
    const uint64_t init = params->init << (64 - params->width);
    made->params = *params;
    made->mask = LOW_BITS(params->width);
    made->empty_state = params->refin ? gf2_reflect(init) : init;
    *model = made;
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
    free(model);
}

const hotloop_params *hotloop_model_params(const hotloop_model *model) {
    return &model->params;
}
