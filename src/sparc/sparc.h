/* The SPARC feature bits, and what the architecture's files share. */
#ifndef HOTLOOP_SPARC_H
#define HOTLOOP_SPARC_H

#include "backend.h"

enum { HAS_VIS3 = 1 << 0 };

INTERNAL const struct backend hotloop_backend_vis3;

#endif
