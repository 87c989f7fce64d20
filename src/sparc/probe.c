/* cpu_features has no SPARC port, so this always asks the kernel. */
#include "architecture.h"

#if defined(TARGET_IS_SPARC) && !HAS_ONE_BACKEND
#include "hwcaps.h"

uint32_t hotloop_probe(void) {
    return hwcaps(HWCAP_FIRST) & HWCAP_SPARC_VIS3 ? HAS_VIS3 : 0;
}
#endif
