/* Any architecture without a folder of its own has one backend. */
#include "backend.h"

const struct candidate hotloop_candidates[] = {{&hotloop_backend_slice4, 0}, {NULL, 0}};
