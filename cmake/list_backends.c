/* Compiled when the project is configured, and never run: backends.cmake reads these strings out of
 * the object file, so the source alone decides what is built. */
#include "architecture.h"

#ifndef IS_MEANT_FOR_TARGET
#define IS_MEANT_FOR_TARGET(needs) true
#endif

#define DESCRIBE(x, name, built, crc32c, crc32, models, scans, needs, tuning)                      \
    {"\nhotloop-backend", !IS_MEANT_FOR_TARGET(needs) ? ' ' : (built) ? '+' : '-', name "\n"},

const char hotloop_target[] = "\nhotloop-architecture " ARCHITECTURE "\n"
#ifdef LEFT_OUT_BECAUSE
                              "hotloop-reason " LEFT_OUT_BECAUSE "\n"
#endif
#if HAS_SYSTEM
                              "hotloop-has system\n"
#endif
#if SAVES_SPACE
                              "hotloop-has small-tables\n"
#endif
#if defined(__CET__) || defined(__ARM_FEATURE_BTI_DEFAULT)
                              "hotloop-has branch-protection\n"
#endif
    ;

const struct {
    char mark[sizeof "\nhotloop-backend" - 1], built, name[32];
} hotloop_described[] = {EACH_BACKEND(DESCRIBE, )};
