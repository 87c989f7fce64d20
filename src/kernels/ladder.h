/* A ladder says from which size a CRC takes which loop. It is a list in parentheses: a loop of
 * loops.h, and then up to six times a size and the loop that takes over there, as in
 *
 *     (fold, 1536, network, 1 * MiB, quarters)
 *
 * The build stops at a loop that doesn't exist, that the backend can't run on that CRC, or that
 * can't take the sizes that it is given. */
#ifndef HOTLOOP_KERNELS_LADDER_H
#define HOTLOOP_KERNELS_LADDER_H

#include "kernels/loops.h"

/* What a ladder is padded with. */
LOOP(no_loop, 0, 0, ANY_SIZE, ((void)state, (void)data, (void)size, xorout))

/* Defines the loop by_<name>, for inputs of at least `from` bytes. `offers` is what its loops may
 * need, and `network_takes` the least that its network takes. */
#define DEFINE_LADDER(name, offers, network_takes, from, ladder)                                   \
    PADDED_LADDER(name, (offers, network_takes), from, UNPACK ladder, NO_STEP, NO_STEP, NO_STEP,   \
                  NO_STEP, NO_STEP, NO_STEP, ANY_SIZE, )
#define NO_STEP ANY_SIZE, no_loop
#define PADDED_LADDER(...) LADDER_OF_SEVEN(__VA_ARGS__)

/* clang-format off */
#define LADDER_OF_SEVEN(name, offer, from, a, to_b, b, to_c, c, to_d, d, to_e, e, to_f, f, to_g, g, end, ...) \
    _Static_assert((int)(end) == (int)ANY_SIZE, "a ladder has at most seven loops"); \
    CHECK_STEP(offer, from, a, to_b) CHECK_STEP(offer, to_b, b, to_c) CHECK_STEP(offer, to_c, c, to_d) \
    CHECK_STEP(offer, to_d, d, to_e) CHECK_STEP(offer, to_e, e, to_f) CHECK_STEP(offer, to_f, f, to_g) \
    CHECK_STEP(offer, to_g, g, end) \
    INLINE uint64_t by_##name(LOOP_PARAMETERS) { \
        STEP(a, to_b) STEP(b, to_c) STEP(c, to_d) STEP(d, to_e) STEP(e, to_f) STEP(f, to_g) \
        return by_##g(LOOP_ARGUMENTS); \
    }
/* clang-format on */

#define STEP(loop, until)                                                                          \
    if ((int)(until) == (int)ANY_SIZE || LIKELY(size < (until))) {                                 \
        return by_##loop(LOOP_ARGUMENTS);                                                          \
    }

#define CHECK_STEP(offer, ...) CALL_CHECK(UNPACK offer, __VA_ARGS__)
#define CALL_CHECK(...) CHECK_LOOP(__VA_ARGS__)
#define CHECK_LOOP(offers, network_takes, from, loop, until)                                       \
    _Static_assert((loop##_NEEDS & ~(offers)) == 0,                                                \
                   "this backend can't run " #loop " on that CRC");                                \
    _Static_assert((int)(from) < (int)(until) || (int)(from) == (int)ANY_SIZE,                     \
                   "a ladder's sizes must rise");                                                  \
    LIMIT(loop##_LEAST, from, #loop " starts too soon");                                           \
    LIMIT(loop##_NEEDS &OF_NETWORK ? (network_takes) : 0, from, #loop " starts too soon");         \
    LIMIT((until)-1, loop##_MOST, #loop " goes on too long, or its stride does");

#define FIRST_LOOP(ladder) FIRST_OF(UNPACK ladder, )
#define FIRST_OF(...) FIRST_ARGUMENT(__VA_ARGS__)
#define FIRST_ARGUMENT(first, ...) first

/* For a CRC that the instruction knows. A ladder that starts with `chain` leaves the shortest
 * inputs to short_chain, and one that starts with `tables` has no use for the instruction. */
#define STARTS_WITH_CHAIN(ladder) (PASTE(FIRST_LOOP(ladder), _NEEDS) != 0)
#define DEFINE_INSTRUCTION_LADDER(name, ladder)                                                    \
    DEFINE_LADDER(name##_longer, HAS_MULTIPLIER ? OF_BOTH : OF_INSTRUCTION, 0,                     \
                  SHORT_CHAIN_MAX + 1, ladder)                                                     \
    INLINE uint64_t by_##name(LOOP_PARAMETERS) {                                                   \
        if (STARTS_WITH_CHAIN(ladder) && LIKELY(size <= SHORT_CHAIN_MAX)) {                        \
            return short_chain(state, data, size, family) ^ xorout;                                \
        }                                                                                          \
        return by_##name##_longer(LOOP_ARGUMENTS);                                                 \
    }

/* For the other CRCs, from TUNED_MIN up. Each takes the ladder of its network, or else `others`. So
 * do all where the backend has no networks. */
#ifdef SHORTENERS
enum {
    CRC16_NETWORKS_TAKE =
        ARC_NETWORK_TAKES > CCITT_NETWORK_TAKES ? ARC_NETWORK_TAKES : CCITT_NETWORK_TAKES
};
#define DEFINE_NETWORK_LADDER(name, also, takes, ladder)                                           \
    DEFINE_LADDER(name, OF_MULTIPLIER | OF_NETWORK | (also), takes, TUNED_MIN, ladder)
#define DEFINE_LONG_LADDERS(name, crc32, bzip2, t10dif, crc16, periodic, others)                   \
    DEFINE_NETWORK_LADDER(name##_crc32, OF_CRC32_POLYNOMIAL, CRC32_NETWORK_TAKES, crc32)           \
    DEFINE_NETWORK_LADDER(name##_bzip2, OF_CRC32_POLYNOMIAL, CRC32_NETWORK_TAKES, bzip2)           \
    DEFINE_NETWORK_LADDER(name##_t10dif, 0, T10DIF_NETWORK_TAKES, t10dif)                          \
    DEFINE_NETWORK_LADDER(name##_crc16, 0, CRC16_NETWORKS_TAKE, crc16)                             \
    DEFINE_NETWORK_LADDER(name##_periodic, 0, PERIODIC_NETWORK_TAKES, periodic)                    \
    DEFINE_LADDER(name##_others, OF_MULTIPLIER, 0, TUNED_MIN, others)                              \
    INLINE uint64_t by_##name(LOOP_PARAMETERS) {                                                   \
        const enum network its = network_of(family, constants);                                    \
        return family == FAMILY_CRC32                       ? by_##name##_crc32(LOOP_ARGUMENTS)    \
               : its == NETWORK_T10DIF                      ? by_##name##_t10dif(LOOP_ARGUMENTS)   \
               : its == NETWORK_CCITT || its == NETWORK_ARC ? by_##name##_crc16(LOOP_ARGUMENTS)    \
               : its == NETWORK_PERIODIC                    ? by_##name##_periodic(LOOP_ARGUMENTS) \
               : its == NETWORK_CRC32 && !is_reflected(family)                                     \
                   ? by_##name##_bzip2(LOOP_ARGUMENTS)                                             \
                   : by_##name##_others(LOOP_ARGUMENTS);                                           \
    }
#else
#define DEFINE_LONG_LADDERS(name, crc32, bzip2, t10dif, crc16, periodic, others)                   \
    DEFINE_LADDER(name, OF_MULTIPLIER, 0, TUNED_MIN, others)
#endif

#endif
