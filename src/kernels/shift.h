/* Moves a state by any distance: one multiplication by K for each of its hexadecimal digits. */
#ifndef HOTLOOP_KERNELS_SHIFT_H
#define HOTLOOP_KERNELS_SHIFT_H

#include "constants/gf2.h"
#include "kernels/barrett.h"

INLINE uint64_t shift_by_multiplier(uint64_t state, uint64_t distance,
                                    const struct far_powers *powers,
                                    const struct constants *constants, bool reflected) {
    lane value = lane_twice(state);
    for (size_t place = 0; distance != 0; place++, distance /= 16) {
        const lane power = lane_twice(powers->by_digit[place][distance % 16]);
        value =
            barrett(reflected ? lane_multiply_high(value, power) : lane_multiply_low(value, power),
                    constants, reflected, true);
    }
    return state_of(value, reflected);
}

/* K(distance). A product of two Ks is again a K, in either bit order. */
INLINE uint64_t far_power(uint64_t distance, const struct constants *constants, bool reflected) {
    const struct far_powers *powers = &constants->forward;
    return shift_by_multiplier(powers->by_digit[0][0], distance, powers, constants, reflected);
}

INLINE uint64_t shift_bit_by_bit(uint64_t state, uint64_t distance, const struct far_powers *powers,
                                 const struct constants *constants) {
    const uint64_t poly = constants->poly;
    for (size_t place = 0; distance != 0; place++, distance /= 16) {
        if (distance % 16 == 0) {
            continue;
        }
        const uint64_t power = powers->by_digit[place][distance % 16];
        if (constants->reflected) {
            /* A reflected K lacks the x that a hardware product would gain. */
            state = gf2_reflect(
                gf2_multiply(gf2_reflect(state), gf2_times_x(gf2_reflect(power), poly), poly));
        } else {
            state = gf2_multiply(state, power, poly);
        }
    }
    return state;
}

INLINE uint64_t shift(uint64_t state, uint64_t distance, const struct far_powers *powers,
                      const struct constants *constants) {
    if (!HAS_MULTIPLIER) {
        return shift_bit_by_bit(state, distance, powers, constants);
    }
    return constants->reflected ? shift_by_multiplier(state, distance, powers, constants, true)
                                : shift_by_multiplier(state, distance, powers, constants, false);
}

#endif
