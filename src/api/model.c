/* The making of a model from its parameters. */
#include "api/model_layout.h"
#include "kernels/loads.h"

struct model_with_constants {
    hotloop_model model;
    struct constants constants;
    struct tables64 tables;
};

enum { MODEL_ALIGNMENT = _Alignof(struct model_with_constants) };

_Static_assert(sizeof(struct model_with_constants) + MODEL_ALIGNMENT <= HOTLOOP_MODEL_MEMORY,
               "<hotloop/model.h> promises this");

hotloop_status hotloop_check_params(const hotloop_params *params, hotloop_model **model) {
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

/* The built-in model whose constants serve these parameters too, or NULL. Looking links all four,
 * which firmware has no room for. */
static const hotloop_model *twin_of(const hotloop_params *params) {
#if SAVES_SPACE
    (void)params;
#else
    const hotloop_model *built_in[] = {hotloop_model_crc32c(), hotloop_model_crc32(),
                                       hotloop_model_crc64_nvme(), hotloop_model_crc64_xz()};
    for (size_t index = 0; index < COUNT_OF(built_in); index++) {
        const hotloop_params *known = &built_in[index]->params;
        if (params->refin && params->width == known->width && params->poly == known->poly) {
            return built_in[index];
        }
    }
#endif
    return NULL;
}

size_t hotloop_bytes_for_model(const hotloop_params *params) {
    return twin_of(params) != NULL ? sizeof(hotloop_model) : sizeof(struct model_with_constants);
}

hotloop_model *hotloop_make_model(const hotloop_params *params, void *memory) {
    const hotloop_model *twin = twin_of(params);
    const uint64_t init = params->init << (64 - params->width);
    hotloop_model *model = memory;
    /* The parameters may be those of an earlier model in this memory. Clang would copy the whole
     * struct with memmove. */
    const hotloop_params copy = {params->width, params->poly,   params->init,
                                 params->refin, params->refout, params->xorout};
    *model = (hotloop_model){.params = copy,
                             .family = params->refin ? FAMILY_REFLECTED : FAMILY_UNREFLECTED,
                             .shift = (uint8_t)(params->refout ? 0 : 64 - params->width),
                             .mask = LOW_BITS(params->width),
                             .empty_state = params->refin ? gf2_reflect(init) : init};
    if (twin != NULL) {
        model->family = twin->family;
        model->constants = twin->constants;
        model->word_tables = twin->word_tables;
    } else {
        struct model_with_constants *both = memory;
        hotloop_derive_constants(&both->constants, &both->tables, model->params.width,
                                 model->params.poly, model->params.refin);
        model->constants = &both->constants;
    }
    return model;
}

hotloop_status hotloop_model_create_in(const hotloop_params *params, void *memory, size_t size,
                                       hotloop_model **model) {
    const hotloop_status status = hotloop_check_params(params, model);
    if (status != HOTLOOP_OK) {
        return status;
    }
    if (memory == NULL || size < HOTLOOP_MODEL_MEMORY) {
        return memory == NULL ? HOTLOOP_NULL_ARGUMENT : HOTLOOP_MEMORY_TOO_SMALL;
    }
    *model =
        hotloop_make_model(params, (uint8_t *)memory + bytes_to_align(memory, MODEL_ALIGNMENT));
    return HOTLOOP_OK;
}

const hotloop_params *hotloop_model_params(const hotloop_model *model) {
    return &model->params;
}
