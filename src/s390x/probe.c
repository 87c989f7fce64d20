#include "architecture.h"

#if defined(TARGET_IS_S390X) && !HAS_ONE_BACKEND
#include "hwcaps.h"

uint32_t hotloop_probe(void) {
    enum { VXRS = 1 << 11, VXRS_EXT2 = 1 << 15 };
    const unsigned long bits = hwcaps(HWCAP_FIRST);
    return (bits & VXRS ? HAS_VECTORS : 0U) | (bits & VXRS_EXT2 ? HAS_Z15 : 0U);
}
#endif
