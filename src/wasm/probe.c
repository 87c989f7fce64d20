/* A module that runs at all has every instruction that is in it. */
#include "architecture.h"

#if defined(TARGET_IS_WASM) && !HAS_ONE_BACKEND
uint32_t hotloop_probe(void) {
    return 0;
}
#endif
