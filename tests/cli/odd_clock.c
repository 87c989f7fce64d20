/* A clock for `hotloop bench`, by which each round takes 4 ms, or 2 ms on the tuning named in
 * FASTER. */
#include "os/os.h"

#include <hotloop/backend.h>

double __wrap_os_seconds(void) { // NOLINT(bugprone-reserved-identifier)
    static double now;
    return now += is_same(hotloop_backend_tuning(), getenv("FASTER")) ? 0.002 : 0.004;
}
