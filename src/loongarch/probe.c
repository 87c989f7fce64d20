/* What the kernel says. */
#include "architecture.h"

#if defined(TARGET_IS_LOONGARCH) && !HAS_ONE_BACKEND
#include "hwcaps.h"

uint32_t hotloop_probe(void) {
    enum { UAL = 1 << 2, CRC32 = 1 << 6 };
    const unsigned long bits = hwcaps(HWCAP_FIRST);
    return (bits & CRC32 ? HAS_CRC : 0U) | (bits & UAL ? HAS_MISALIGNED_LOADS : 0U);
}
#endif
