/* The kernels that copy and checksum. */
#ifndef HOTLOOP_KERNELS_COPY_KERNELS_H
#define HOTLOOP_KERNELS_COPY_KERNELS_H

#include "kernels/copy.h"
#include "kernels/loops.h"

#define COPY_ARGUMENTS state, data, size, constants, copy, xorout

LIMIT(COPY_WEIGHED_MAX, NEAR_MAX, "every word that is weighed needs its constant");
LIMIT(NEAR_MAX / 2 + 2 * WIDE_ALIGNMENT, COPY_FUSED_MIN, "a fused copy needs a head and a stride");

enum { MOVES_VECS = HAS_MULTIPLIER && LOAD_ALIGNMENT == 1 };

OUT_OF_LINE uint64_t copy_in_turns(uint64_t state, const uint8_t *data, size_t size,
                                   const struct constants *constants, uint8_t *copy,
                                   update_kernel *update) {
    HIDE_VALUE(update); /* or GCC would make a copy of this for each */
    for (size_t part; size > 0; data += part, copy += part, size -= part) {
        part = copy_a_turn(copy, data, size);
        state = update(state, data, part, constants);
    }
    return state;
}

/* The same, without a call where the backend's own moves are as quick as memcpy's. */
OUT_OF_LINE uint64_t copy_first(uint64_t state, const uint8_t *data, size_t size,
                                const struct constants *constants, uint8_t *copy,
                                update_kernel *update) {
    HIDE_VALUE(update);
    if (!MOVES_VECS || size > (VEC_BYTES >= CACHE_LINE ? COPY_TURN_MAX : CHAIN_MAX)) {
        return copy_in_turns(state, data, size, constants, copy, update);
    }
    copy_short(copy, data, size);
    (void)vec_sum(vec_zero()); /* which ends a use of vecs */
    return update(state, data, size, constants);
}

INLINE bool is_weighed_and_copied(size_t size) {
    return MOVES_VECS && size > CHAIN_MAX &&
           size <= (VEC_BYTES >= CACHE_LINE ? COPY_WEIGHED_MAX : WEIGH_MAX);
}

INLINE uint64_t copy_weighed(enum family family, COPY_PARAMETERS) {
    const lane sum = weigh_and_copy(state, data, size, constants, is_reflected(family), copy);
    return reduce_for(family, sum, constants) ^ xorout;
}

/* A file's tunings share this. */
OUT_OF_LINE uint64_t copy_weighed_crc32c(COPY_PARAMETERS) {
    return copy_weighed(FAMILY_CRC32C, COPY_ARGUMENTS);
}

#if IS_SET(ONLY_TABLES) && defined(HAS_ONE_BACKEND) && HAS_ONE_BACKEND
#define DEFINE_COPY(...) /* the entry point copies, and so makes no indirect call */
#else
/* Defines the kernel `function`, for a CRC that `update` computes. `weighs` is false where the
 * multiplier may be slow. */
#define DEFINE_COPY(function, family, update, weighs, shape)                                       \
    KERNEL uint64_t function(COPY_PARAMETERS) {                                                    \
        if ((weighs) && LIKELY(is_weighed_and_copied(size))) {                                     \
            return (family) == FAMILY_CRC32C ? copy_weighed_crc32c(COPY_ARGUMENTS)                 \
                                             : copy_weighed(family, COPY_ARGUMENTS);               \
        }                                                                                          \
        return xorout ^ (shape##_NEEDS != 0 && size >= COPY_FUSED_MIN                              \
                             ? fused_copy_##shape(state, data, size, copy)                         \
                             : copy_first(state, data, size, constants, copy, update));            \
    }
#endif

/* A fused shape copies as it goes. This stands for having none. */
enum { turns_NEEDS = 0, turns_MOST = ANY_SIZE };
#define fused_copy_turns(...) 0

#endif
