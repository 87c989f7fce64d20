/* A file may be divided into parts, which programs often need apart. For a static library,
 * cmake/parts.cmake compiles it once for each. Any other build takes all parts at once.
 *
 * In such a file, every definition that isn't static must be in exactly one part. */
#ifndef HOTLOOP_PARTS_H
#define HOTLOOP_PARTS_H

#include "compiler.h"

#ifdef HOTLOOP_IN_PARTS
#define HAS_PART(name) IS_SET(HOTLOOP_PART_##name)
#else
#define HAS_PART(name) 1
#endif

/* The same as #if HAS_PART(name), for use in a macro. */
#define IN_PART(name, ...) PASTE(KEEP_IF_, HAS_PART(name))(__VA_ARGS__)
#define KEEP_IF_1(...) __VA_ARGS__
#define KEEP_IF_0(...)

#endif
