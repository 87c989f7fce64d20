/* The target's folder, and its list of backends. */
#ifndef HOTLOOP_ARCHITECTURE_H
#define HOTLOOP_ARCHITECTURE_H

#include "backend.h"

#if defined(HOTLOOP_TEST_BACKENDS)
#include HOTLOOP_TEST_BACKENDS
#elif defined(TARGET_IS_X86)
#include "x86/backends.h"
#define ARCHITECTURE "x86"
#elif defined(TARGET_IS_ARM64)
#include "arm64/backends.h"
#define ARCHITECTURE "arm64"
#elif defined(TARGET_IS_SPARC)
#include "sparc/backends.h"
#define ARCHITECTURE "sparc"
#elif defined(TARGET_IS_POWER)
#include "power/backends.h"
#define ARCHITECTURE "power"
#elif defined(TARGET_IS_S390X)
#include "s390x/backends.h"
#define ARCHITECTURE "s390x"
#elif defined(TARGET_IS_RISCV)
#include "riscv/backends.h"
#define ARCHITECTURE "riscv"
#else
#define EACH_BACKEND(ROW, x) PORTABLE_BACKEND(ROW, x)
#define ARCHITECTURE "generic"
#define HAS_NO_PROBE
#endif

#endif
