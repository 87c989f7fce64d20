/* cpu_features has no SPARC port, so this always asks the kernel. */
#include "sparc/backends.h"

#ifdef TARGET_IS_SPARC
#include "hwcaps.h"

#if !COMPILER_HAS_VIS3
#pragma message("hotloop leaves out vis3: it needs -Wa,-Av9d -DHOTLOOP_ASSEMBLER_HAS_VIS3")
#endif

uint32_t hotloop_probe(void) {
    return hwcaps(HWCAP_FIRST) & HWCAP_SPARC_VIS3 ? HAS_VIS3 : 0;
}
#endif
