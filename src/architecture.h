/* The target's list of backends, and what follows from its length. */
#ifndef HOTLOOP_ARCHITECTURE_H
#define HOTLOOP_ARCHITECTURE_H

#include "backend.h"

#if defined(HOTLOOP_TEST_BACKENDS)
#include HOTLOOP_TEST_BACKENDS
#elif defined(BACKEND_LIST)
#include BACKEND_LIST
#else
#define EACH_BACKEND(ROW, x) PORTABLE_BACKEND(ROW, x)
#endif

/* With slice4 alone there is nothing to choose: no probe, no mutable state and no indirect call. */
#define PLUS_IF_BUILT(x, name, built, ...) +(built) // NOLINT(bugprone-macro-parentheses)
#if EACH_BACKEND(PLUS_IF_BUILT, ) == 1
#define HAS_ONE_BACKEND 1
#else
#define HAS_ONE_BACKEND 0
#endif

/* Firmware has little flash and less stack. So on a Cortex-M, and at -Os without a system, slice4
 * keeps to single table steps. That takes half of the tables, and no XOR network. No layout depends
 * on this, so files with different flags still agree. */
#if HAS_ONE_BACKEND && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define SAVES_SPACE 1
#elif HAS_ONE_BACKEND && defined(__OPTIMIZE_SIZE__) && !HAS_SYSTEM
#define SAVES_SPACE 1
#else
#define SAVES_SPACE 0
#endif

#endif
