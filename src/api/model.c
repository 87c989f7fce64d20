/* The built-in models, and the making of all others. */
#include "api/model_layout.h"
#include "kernels/loads.h"

#define LOW_BITS(width) (UINT64_MAX >> (64 - (width)))

/* All four are reflected, with init and xorout all ones. Each is an object of its own, so that a
 * program links only the constants of those that it uses. */
#define DEFINE_BUILT_IN(name, width, poly, its_family, its_word_rows)                              \
    static const hotloop_model name = {                                                            \
        .params = {width, poly, LOW_BITS(width), true, true, LOW_BITS(width)},                     \
        .family = (its_family),                                                                    \
        .constants = &hotloop_constants_##name,                                                    \
        .mask = LOW_BITS(width),                                                                   \
        .empty_state = LOW_BITS(width),                                                            \
        .word_rows = (its_word_rows)};                                                             \
    const hotloop_model *hotloop_model_##name(void) {                                              \
        return &(name);                                                                            \
    }

DEFINE_BUILT_IN(crc32c, 32, POLY_CRC32C, FAMILY_CRC32C, &hotloop_word_rows_crc32c)
DEFINE_BUILT_IN(crc32, 32, POLY_CRC32, FAMILY_CRC32, &hotloop_word_rows_crc32)
DEFINE_BUILT_IN(crc64_nvme, 64, POLY_CRC64_NVME, FAMILY_REFLECTED, NULL)
DEFINE_BUILT_IN(crc64_xz, 64, POLY_CRC64_XZ, FAMILY_REFLECTED, NULL)

struct model_with_constants {
    hotloop_model model;
    struct constants constants;
    struct wide_tables tables;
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
    static const hotloop_model *const built_in[] = {&crc32c, &crc32, &crc64_nvme, &crc64_xz};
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
    *model = (hotloop_model){.params = *params,
                             .family = params->refin ? FAMILY_REFLECTED : FAMILY_UNREFLECTED,
                             .mask = LOW_BITS(params->width),
                             .empty_state = params->refin ? gf2_reflect(init) : init};
    if (twin != NULL) {
        model->family = twin->family;
        model->constants = twin->constants;
        model->word_rows = twin->word_rows;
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
