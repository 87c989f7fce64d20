/* What the kernel says. A 64-bit one answers a 32-bit program with these same bits. */
#include "architecture.h"

#if defined(TARGET_IS_ARM) && !HAS_ONE_BACKEND
#include "hwcaps.h"

uint32_t hotloop_probe(void) {
    enum { FIRST_NEON = 1 << 12, SECOND_PMULL = 1 << 1, SECOND_CRC32 = 1 << 4 };
    const unsigned long first = hwcaps(HWCAP_FIRST), second = hwcaps(HWCAP_SECOND);
    return (first & FIRST_NEON ? HAS_NEON : 0U) | (second & SECOND_CRC32 ? HAS_CRC : 0U) |
           (second & SECOND_PMULL ? HAS_PMULL : 0U);
}
#endif
