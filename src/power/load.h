/* 16 bytes from any address, in the CPU's own order. */
#ifndef HOTLOOP_POWER_LOAD_H
#define HOTLOOP_POWER_LOAD_H

#include "target.h"

#ifndef HAS_POWER9_INSTRUCTIONS
#error "HAS_POWER9_INSTRUCTIONS must be 0 or 1"
#endif

typedef unsigned long long doublewords VECTOR_OF(16);

/* On big-endian, GCC would take a misaligned vector through the integer registers. */
INLINE doublewords load_native(const void *bytes) {
    typedef doublewords loadable OVER_BYTES(16);
    doublewords loaded;
    if (!IS_BIG_ENDIAN) {
        copy_bytes(&loaded, bytes, sizeof loaded);
    } else if (HAS_POWER9_INSTRUCTIONS && COMPILER_HAS_INDEXED_SUFFIX) {
        __asm__("lxv%X1 %x0, %1" : "=wa"(loaded) : "m"(*(const loadable *)bytes));
    } else {
        __asm__("lxvd2x %x0, %y1" : "=wa"(loaded) : "Z"(*(const loadable *)bytes));
    }
    return loaded;
}

#endif
