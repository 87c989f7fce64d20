/* A model: its parameters, and the constants and kernels that serve them. */
#ifndef HOTLOOP_MODEL_LAYOUT_H
#define HOTLOOP_MODEL_LAYOUT_H

#include "constants/gf2.h"
#include "resolver.h"

#include <hotloop/model.h>

struct hotloop_model {
    hotloop_params params;
    enum family family;
    bool is_allocated;
    const struct constants *constants;
    uint64_t mask;        /* the low `width` bits */
    uint64_t empty_state; /* init, as a state */
};

/* Between a finished CRC and the state that the kernels work on. */
INLINE uint64_t to_state(const hotloop_model *model, uint64_t crc) {
    const hotloop_params *params = &model->params;
    uint64_t state = (crc ^ params->xorout) & model->mask;
    if (!params->refout) {
        state <<= 64 - params->width;
    }
    return LIKELY(params->refin == params->refout) ? state : gf2_reflect(state);
}

INLINE uint64_t to_crc(const hotloop_model *model, uint64_t state) {
    const hotloop_params *params = &model->params;
    if (UNLIKELY(params->refin != params->refout)) {
        state = gf2_reflect(state);
    }
    return (params->refout ? state : state >> (64 - params->width)) ^ params->xorout;
}

/* operations.c */
INTERNAL update_kernel *const hotloop_update_kernels[][ROW_COUNT];

INLINE update_kernel *update_kernel_of(const hotloop_model *model) {
    return hotloop_update_kernels[model->family][resolved_row()];
}

INLINE uint64_t updated(const hotloop_model *model, uint64_t crc, const void *data, size_t size) {
    return to_crc(model,
                  update_kernel_of(model)(to_state(model, crc), data, size, model->constants));
}

#endif
