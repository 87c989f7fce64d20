/* Moves a state by any distance, on CPUs with no carry-less multiplier. */
#include "backend.h"
#include "gf2.h"

uint64_t hotloop_bitwise_shift(uint64_t state, uint64_t distance, const struct far_powers *powers,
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
