/* The operations of <hotloop/model.h>. Each turns CRCs into states, where everything is linear:
 *
 *     state(A B) = (state(A) + state(empty)) * K(size of B) + state(B)
 */
#include "gf2.h"
#include "model_layout.h"
#include "resolver.h"
#include "thresholds.h"

#include <string.h>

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

INLINE update_kernel *kernel_of(const hotloop_model *model) {
    return resolved_backend()->update[model->family];
}

INLINE uint64_t forward(const hotloop_model *model, uint64_t state, uint64_t distance) {
    return resolved_backend()->shift(state, distance, &model->constants->forward, model->constants);
}

uint64_t hotloop_model_empty(const hotloop_model *model) {
    return to_crc(model, model->empty_state);
}

uint64_t hotloop_model_update(const hotloop_model *model, uint64_t crc, const void *data,
                              size_t size) {
    return to_crc(model, kernel_of(model)(to_state(model, crc), data, size, model->constants));
}

uint64_t hotloop_model_update_pieces(const hotloop_model *model, uint64_t crc,
                                     const hotloop_piece *pieces, size_t count) {
    uint64_t state = to_state(model, crc);
    if (model->family == FAMILY_CRC32C) {
        return to_crc(model, resolved_backend()->crc32c_pieces((uint32_t)state, pieces, count));
    }
    update_kernel *update = kernel_of(model);
    for (size_t index = 0; index < count; index++) {
        state = update(state, pieces[index].data, pieces[index].size, model->constants);
    }
    return to_crc(model, state);
}

uint64_t hotloop_model_copy(const hotloop_model *model, uint64_t crc, void *destination,
                            const void *source, size_t size) {
    copy_kernel *fused = model->family == FAMILY_CRC32C ? resolved_backend()->crc32c_copy : NULL;
    const size_t most = fused != NULL ? SPAN_MAX : COPY_CHUNK;
    const uint8_t *from = source;
    uint8_t *to = destination;
    uint64_t state = to_state(model, crc);
    for (size_t chunk; size > 0; from += chunk, to += chunk, size -= chunk) {
        chunk = size < most ? size : most;
        if (fused != NULL && chunk >= FUSED_MIN) {
            state = fused((uint32_t)state, from, chunk, to);
        } else {
            memcpy(to, from, chunk);
            state = kernel_of(model)(state, from, chunk, model->constants);
        }
    }
    return to_crc(model, state);
}

uint64_t hotloop_model_combine(const hotloop_model *model, uint64_t a, uint64_t b,
                               uint64_t size_b) {
    const uint64_t moved = forward(model, to_state(model, a) ^ model->empty_state, size_b);
    return to_crc(model, moved ^ to_state(model, b));
}

/* Adding A's share a second time takes it out. */
uint64_t hotloop_model_remove_prefix(const hotloop_model *model, uint64_t ab, uint64_t a,
                                     uint64_t size_b) {
    return hotloop_model_combine(model, a, ab, size_b);
}

uint64_t hotloop_model_remove_suffix(const hotloop_model *model, uint64_t ab, uint64_t b,
                                     uint64_t size_b) {
    const uint64_t moved = to_state(model, ab) ^ to_state(model, b);
    const uint64_t state =
        resolved_backend()->shift(moved, size_b, &model->constants->backward, model->constants);
    return to_crc(model, state ^ model->empty_state);
}

uint64_t hotloop_model_extend_zeros(const hotloop_model *model, uint64_t crc, uint64_t count) {
    return to_crc(model, forward(model, to_state(model, crc), count));
}

uint64_t hotloop_model_patch(const hotloop_model *model, uint64_t crc, const void *old_data,
                             const void *new_data, size_t size, uint64_t size_after) {
    update_kernel *update = kernel_of(model);
    const uint64_t change =
        update(0, old_data, size, model->constants) ^ update(0, new_data, size, model->constants);
    return to_crc(model, to_state(model, crc) ^ forward(model, change, size_after));
}
