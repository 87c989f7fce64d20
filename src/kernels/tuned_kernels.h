/* EACH_TUNING(DEFINE_TUNING, ) defines the kernels of those lines of tunings.h whose instruction
 * set the including file has claimed, by defining COMPILES_<set> as 1.
 *
 * A CRC that the instruction knows has kernels of its own in each tuning, since even its short
 * inputs go differently from core to core. The others have only their long kernels there. */
#ifndef HOTLOOP_KERNELS_TUNED_KERNELS_H
#define HOTLOOP_KERNELS_TUNED_KERNELS_H

#include "kernels/crc_kernels.h"

_Static_assert(IS_SET(IS_TUNED) == HAS_MULTIPLIER, "the shared kernels must jump to these");

#define DEFINE_TUNING(x, name, set, basis, ...)                                                    \
    PASTE(TUNING_IF_, IS_SET(COMPILES_##set))(name, __VA_ARGS__, )
#define TUNING_IF_0(...)
#define TUNING_IF_1(name, batch, copy, crc32c, ...)                                                \
    DEFINE_CRC32C_BY_INSTRUCTION(name, batch, copy, crc32c)                                        \
    DEFINE_OWN_CRC32(name, batch, __VA_ARGS__)                                                     \
    DEFINE_OTHER_LADDERS(name, __VA_ARGS__)                                                        \
    ALIGNS_STACK DEFINE_REFLECTED(hotloop_##name##_long_crc64, by_##name##_long)                   \
    ALIGNS_STACK DEFINE_UNREFLECTED(hotloop_##name##_long_update_unreflected, by_##name##_long)    \
    DEFINE_LONG_CRC32(name)

#if HAS_INSTRUCTION && INSTRUCTION_KNOWS_CRC32
#define DEFINE_OWN_CRC32(name, batch, crc32, ...) DEFINE_CRC32_BY_INSTRUCTION(name, batch, crc32)
#define LADDER_OF_CRC32(crc32) (fold) /* which nothing takes */
#define DEFINE_LONG_CRC32(name)
#else
#define DEFINE_OWN_CRC32(...)
#define LADDER_OF_CRC32(crc32) crc32
#define DEFINE_LONG_CRC32(name)                                                                    \
    ALIGNS_STACK DEFINE_32_BIT(hotloop_##name##_long_crc32, by_##name##_long, FAMILY_CRC32,        \
                               UINT32_MAX)
#endif

/* A tuning without a multiplier has long kernels too, in case it is selected during a call. */
#if HAS_MULTIPLIER
#define DEFINE_OTHER_LADDERS(name, crc32, bzip2, t10dif, crc16, periodic, others, nothing)         \
    DEFINE_LONG_LADDERS(name##_long, LADDER_OF_CRC32(crc32), bzip2, t10dif, crc16, periodic, others)
#else
#define DEFINE_OTHER_LADDERS(name, ...) DEFINE_LADDER(name##_long, 0, 0, TUNED_MIN, (tables))
#endif

#endif
