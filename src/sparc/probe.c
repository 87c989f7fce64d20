/* cpu_features has no SPARC port, so this asks the kernel. */
#include "sparc/backends.h"

#ifdef TARGET_IS_SPARC
#include <sys/auxv.h>

uint32_t hotloop_probe(void) {
    return getauxval(AT_HWCAP) & HWCAP_SPARC_VIS3 ? HAS_VIS3 : 0;
}
#endif
