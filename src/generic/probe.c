#include "backend.h"

uint32_t hotloop_probe(void) {
    return 0;
}
