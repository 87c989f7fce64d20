#include "plain/probe.h"
#include "backend.h"

void (*during_next_probe)(void);

uint32_t hotloop_probe(void) {
    void (*call)(void) = during_next_probe;
    during_next_probe = NULL;
    if (call != NULL) {
        call();
    }
    return 0;
}
