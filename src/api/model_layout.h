/* A model: its parameters, and the constants and kernels that serve them. */
#ifndef HOTLOOP_MODEL_LAYOUT_H
#define HOTLOOP_MODEL_LAYOUT_H

#include "constants/gf2.h"
#include "resolver.h"

#include <hotloop/model.h>

#define LOW_BITS(width) (UINT64_MAX >> (64 - (width)))

struct hotloop_model {
    hotloop_params params;
    enum family family;
    bool is_allocated;
    uint8_t shift; /* from a CRC to its state: 64 - width, unless its output is reflected */
    const struct constants *constants;
    uint64_t mask;                      /* the low `width` bits */
    uint64_t empty_state;               /* init, as a state */
    const struct tables32 *word_tables; /* only for CRC-32C and CRC-32 */
};

/* Between a finished CRC and the state that the kernels work on: first in the output's bit order,
 * and then in the input's. */
INLINE uint64_t unfinished(const hotloop_model *model, uint64_t crc) {
    return ((crc ^ model->params.xorout) & model->mask) << model->shift;
}

INLINE uint64_t finished(const hotloop_model *model, uint64_t state) {
    return state >> model->shift ^ model->params.xorout;
}

INLINE uint64_t in_other_order(const hotloop_model *model, uint64_t state) {
    return LIKELY(model->params.refin == model->params.refout) ? state : gf2_reflect(state);
}

INLINE uint64_t to_state(const hotloop_model *model, uint64_t crc) {
    return in_other_order(model, unfinished(model, crc));
}

INLINE uint64_t to_crc(const hotloop_model *model, uint64_t state) {
    return finished(model, in_other_order(model, state));
}

/* model.c, for allocate.c. Checking also clears *model. `memory` is aligned as by malloc. */
INTERNAL hotloop_status hotloop_check_params(const hotloop_params *params, hotloop_model **model);
INTERNAL size_t hotloop_bytes_for_model(const hotloop_params *params);
INTERNAL hotloop_model *hotloop_make_model(const hotloop_params *params, void *memory);

/* operations.c has the one that the build uses. */
INTERNAL update_kernel *const hotloop_update_kernels[][ROW_COUNT];
INTERNAL uint64_t hotloop_update_directly(const hotloop_model *model, uint64_t state,
                                          const uint8_t *data, size_t size);

/* A model and its kernel, which a loop looks up only once. */
struct updater {
    const hotloop_model *model;
    update_kernel *kernel;
};

#if HAS_ONE_BACKEND
INLINE struct updater updater_of(const hotloop_model *model) {
    return (struct updater){model, NULL};
}

INLINE uint64_t next_state(struct updater updater, uint64_t state, const void *data, size_t size) {
    return hotloop_update_directly(updater.model, state, data, size);
}
#else
INLINE struct updater updater_of(const hotloop_model *model) {
    return (struct updater){model, hotloop_update_kernels[model->family][resolved_row()]};
}

INLINE uint64_t next_state(struct updater updater, uint64_t state, const void *data, size_t size) {
    return updater.kernel(state, data, size, updater.model->constants);
}
#endif

INLINE uint64_t updated(const hotloop_model *model, uint64_t crc, const void *data, size_t size) {
    const struct updater updater = updater_of(model);
    return to_crc(model, next_state(updater, to_state(model, crc), data, size));
}

#endif
