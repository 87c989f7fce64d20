/* The contract, the version and the status codes. Every other hotloop header includes this one.
 *
 * Every function that computes, which is any that returns no hotloop_status and frees nothing:
 *  - Data may have any alignment, and no byte outside [data, data + size) is read. A prefetch,
 *    which never faults, may name addresses beyond it.
 *  - Size 0 is valid, and the pointer may then be NULL.
 *  - Results are the same on every backend and in every byte order.
 *  - It cannot fail, and never allocates, locks, prints or changes errno.
 *  - It takes at most 8 KiB of stack in an optimised build. Long CRC-64 inputs take most of that.
 *  - It may run in a signal handler, even one that interrupts it. An alternate stack needs those
 *    8 KiB on top of the system's own frame: SIGSTKSZ alone is too little.
 *  - It may run in the child of a fork, whatever other threads were doing. The child starts with
 *    the parent's backend and models.
 *
 * There is no init call. Any function may be the first, from any number of threads, from a signal
 * handler or from a constructor. That call probes the CPU, and may read files in /proc and /sys: a
 * program that enters a sandbox should call hotloop_backend() before it does.
 *
 * A program written against one release works with later ones. Names that contain "private" or
 * "opaque" are not part of that promise.
 */
#ifndef HOTLOOP_BASE_H
#define HOTLOOP_BASE_H

#include <stddef.h>
#include <stdint.h>

#define HOTLOOP_VERSION_MAJOR 1
#define HOTLOOP_VERSION_MINOR 3
#define HOTLOOP_VERSION_PATCH 0
#define HOTLOOP_VERSION_STRING "1.3.0"

/* For #if: 1.3.0 is 10300. Version 1.0 lacks it, so there it counts as 0. */
#define HOTLOOP_VERSION_NUMBER                                                                     \
    (HOTLOOP_VERSION_MAJOR * 10000 + HOTLOOP_VERSION_MINOR * 100 + HOTLOOP_VERSION_PATCH)

/* CMake defines HOTLOOP_DLL for the users of a DLL. Without it each call takes one more jump. */
#if defined(_WIN32) && defined(HOTLOOP_BUILDING_DLL)
#define HOTLOOP_API __declspec(dllexport)
#elif defined(_WIN32) && defined(HOTLOOP_DLL)
#define HOTLOOP_API __declspec(dllimport)
#elif !defined(_WIN32) && defined(__GNUC__)
#define HOTLOOP_API __attribute__((visibility("default")))
#else
#define HOTLOOP_API
#endif

#if defined(__GNUC__) || defined(__clang__)
#define HOTLOOP_ALWAYS_INLINE inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define HOTLOOP_ALWAYS_INLINE __forceinline
#else
#define HOTLOOP_ALWAYS_INLINE inline
#endif

/* Under -ffreestanding there may be no <string.h>, and a plain memcpy is always a call. */
#if defined(__GNUC__) || defined(__clang__)
#define HOTLOOP_PRIVATE_COPY __builtin_memcpy
#else
#define HOTLOOP_PRIVATE_COPY memcpy
#endif

#ifdef __cplusplus
#define HOTLOOP_PRIVATE_CAST(type, value) static_cast<type>(value)
#else
#define HOTLOOP_PRIVATE_CAST(type, value) ((type)(value))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a set-up call returns. Later releases may append values. */
typedef enum hotloop_status {
    HOTLOOP_OK = 0,
    HOTLOOP_UNKNOWN_BACKEND = 1,
    HOTLOOP_UNSUPPORTED_BACKEND = 2,
    HOTLOOP_NULL_ARGUMENT = 3,
    HOTLOOP_OUT_OF_MEMORY = 4,
    HOTLOOP_WIDTH_ZERO = 5,
    HOTLOOP_WIDTH_TOO_LARGE = 6,
    HOTLOOP_VALUE_TOO_WIDE = 7,
    HOTLOOP_EVEN_POLYNOMIAL = 8,
    HOTLOOP_UNKNOWN_MODEL = 9,
    HOTLOOP_TOO_MANY_BYTES = 10,
    HOTLOOP_MEMORY_TOO_SMALL = 11
} hotloop_status;

/* A static English phrase that names the cause. Never NULL. */
HOTLOOP_API const char *hotloop_status_message(hotloop_status status);

/* The version of the library that is running, as "major.minor.patch". */
HOTLOOP_API const char *hotloop_version(void);

#ifdef __cplusplus
}
#endif

#endif
