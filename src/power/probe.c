#include "architecture.h"

#if defined(TARGET_IS_POWER) && !HAS_ONE_BACKEND
#include "hwcaps.h"

uint32_t hotloop_probe(void) {
    const unsigned long vector_crypto = 0x02000000, isa_3_0 = 0x00800000;
    const unsigned long bits = hwcaps(HWCAP_SECOND);
    return (bits & vector_crypto ? HAS_VPMSUM : 0U) | (bits & isa_3_0 ? HAS_POWER9 : 0U);
}
#endif
