/* What the kernel says. */
#include "loongarch/backends.h"

#ifdef TARGET_IS_LOONGARCH
#include "hwcaps.h"

uint32_t hotloop_probe(void) {
    enum { UAL = 1 << 2, CRC32 = 1 << 6 };
    const unsigned long bits = hwcaps(HWCAP_FIRST);
    return (bits & CRC32 ? HAS_CRC : 0U) | (bits & UAL ? HAS_MISALIGNED_LOADS : 0U);
}
#endif
