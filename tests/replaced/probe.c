/* Stands in for the probe, to claim what the replaced instructions provide. */
#include "x86/x86.h"

#include <stdlib.h>

uint32_t hotloop_probe(void) {
    return HAS_SSE42 | HAS_PCLMUL | HAS_AVX2 | HAS_AVX512 | HAS_VPCLMUL | HAS_FAST_512 |
           (getenv("HOTLOOP_TEST_FAST_MULTIPLIER") != NULL ? HAS_FAST_MULTIPLIER : 0);
}
