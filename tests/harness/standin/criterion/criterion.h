/* A stand-in for the Criterion macros that the tests use, where Criterion itself can't run. */
#ifndef TESTS_STANDIN_CRITERION_H
#define TESTS_STANDIN_CRITERION_H

#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define STANDIN_PRINTF __MINGW_PRINTF_FORMAT
#else
#define STANDIN_PRINTF printf
#endif

void standin_add(const char *name, void (*body)(void));
__attribute__((noreturn, format(STANDIN_PRINTF, 3, 4))) void
standin_fail(const char *file, int line, const char *format, ...);

#define Test(suite, name)                                                                          \
    static void suite##_##name(void);                                                              \
    __attribute__((constructor)) static void add_##suite##_##name(void) {                          \
        standin_add(#suite "/" #name, suite##_##name);                                             \
    }                                                                                              \
    static void suite##_##name(void)

/* There is no skipping here, and a test that can't run must not pass. */
#define cr_skip_test(reason) cr_assert(0, reason)

#define cr_assert(condition, ...)                                                                  \
    ((condition) ? (void)0 : standin_fail(__FILE__, __LINE__, __VA_ARGS__))

#endif
