/* The target's list of backends. */
#ifndef HOTLOOP_ARCHITECTURE_H
#define HOTLOOP_ARCHITECTURE_H

#include "backend.h"

#if defined(HOTLOOP_TEST_BACKENDS)
#include HOTLOOP_TEST_BACKENDS
#elif defined(BACKEND_LIST)
#include BACKEND_LIST
#else
#define EACH_BACKEND(ROW, x) PORTABLE_BACKEND(ROW, x)
#define HAS_NO_PROBE
#endif

#endif
