/* A model: its parameters, and the constants and kernels that serve them. */
#ifndef HOTLOOP_MODEL_LAYOUT_H
#define HOTLOOP_MODEL_LAYOUT_H

#include "backend.h"

#include <hotloop/model.h>

struct hotloop_model {
    hotloop_params params;
    enum family family;
    const struct constants *constants;
    uint64_t mask;        /* the low `width` bits */
    uint64_t empty_state; /* init, as a state */
};

#endif
