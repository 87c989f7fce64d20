/* First use, and selecting a backend. Each test starts in a process that hasn't used hotloop. */
#include "first_calls.h"
#include "support.h"

#include "architecture.h"

#include <errno.h>
#include <hotloop/crc.h>
#include <stdio.h>
#include <string.h>

static bool is_right_as_first_call(int which) {
    errno = EDOM;
    return first_call_is_right(which) && errno == EDOM && is_best_in_use();
}

Test(dispatch, any_function_may_be_first) {
    for (int which = 0; which < FIRST_CALLS; which++) {
        cr_assert(holds_in_a_new_process(is_right_as_first_call, which), "call %d", which);
    }
}

#if !defined(_WIN32) && !defined(__wasi__)
static bool is_right_on_slice4(int which) {
    return first_call_is_right(which) && strcmp(hotloop_backend(), "slice4") == 0;
}

Test(dispatch, a_forked_child_keeps_the_backend) {
    cr_assert(hotloop_backend_select("slice4") == HOTLOOP_OK, "slice4 is refused");
    cr_assert(holds_in_a_new_process(is_right_on_slice4, 0), "in the child");
}
#endif

/* The list of tunings has each backend's together, and first the one that its name selects. */
Test(dispatch, select_by_name) {
    size_t index = 0;
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        const char *name = hotloop_backend_at(rank), *tuning = hotloop_backend_tuning_at(index);
        cr_assert(hotloop_backend_select(name) == HOTLOOP_OK, "%s is refused", name);
        cr_assert(tuning != NULL && strcmp(hotloop_backend_tuning(), tuning) == 0, "%s's tuning",
                  name);
        for (; tuning != NULL && is_of_backend(tuning, name);
             tuning = hotloop_backend_tuning_at(++index)) {
            cr_assert(hotloop_backend_select(tuning) == HOTLOOP_OK, "%s is refused", tuning);
            cr_assert(strcmp(hotloop_backend(), name) == 0, "%s is not in use", name);
            cr_assert(strcmp(hotloop_backend_tuning(), tuning) == 0, "%s is not in use", tuning);
        }
    }
    cr_assert(hotloop_backend_tuning_at(index) == NULL &&
                  hotloop_backend_tuning_at(SIZE_MAX) == NULL,
              "the list of tunings has no end");
    static const char *const unknown[] = {"",         "/",           "slice4/",         "/portable",
                                          "portable", "slice4/zen2", "slice4/portable/"};
    for (size_t at = 0; at < LENGTH(unknown); at++) {
        cr_assert(hotloop_backend_select(unknown[at]) == HOTLOOP_UNKNOWN_BACKEND, "'%s'",
                  unknown[at]);
    }
    cr_assert(hotloop_backend_select("slice") == HOTLOOP_UNKNOWN_BACKEND, "a mistyped name");
    cr_assert(strcmp(hotloop_backend(), "slice4") == 0, "the last is %s", hotloop_backend());
    cr_assert(hotloop_backend_select(NULL) == HOTLOOP_OK && is_best_in_use(), "NULL");
    cr_assert(hotloop_backend_at(SIZE_MAX) == NULL, "the list has no end");
}

#ifdef EACH_TUNING
/* What a pointer runs can't depend on a later selection if no two tunings share one. */
Test(dispatch, each_tuning_has_a_raw_kernel_of_its_own) {
    hotloop_crc32c_raw_fn seen[64];
    size_t count = 0;
    FOR_EACH_TUNING () {
        seen[count] = hotloop_crc32c_raw_kernel();
        for (size_t earlier = 0; earlier < count; earlier++) {
            cr_assert(seen[earlier] != seen[count], "%s", hotloop_backend_tuning());
        }
        count++;
    }
}
#endif

#ifdef TARGET_IS_X86
/* QEMU has none of these three, so the probe is held against the compiler's own. */
Test(dispatch, the_avx_backends_are_listed_when_the_cpu_has_them) {
    const bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    cr_assert(is_listed("avx512") == (BUILDS_AVX512 && avx512), "avx512");
#if COMPILER_HAS_VPCLMUL
    const bool wide = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("vpclmulqdq");
    cr_assert(is_listed("vpclmul256") == (BUILDS_VPCLMUL256 && wide), "vpclmul256");
    cr_assert(is_listed("vpclmul512") == (BUILDS_VPCLMUL512 && wide && avx512), "vpclmul512");
#endif
}
#endif

Test(probes, the_two_probes_agree) {
    check_probes_agree();
}

Test(dispatch, version) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", HOTLOOP_VERSION_MAJOR, HOTLOOP_VERSION_MINOR,
             HOTLOOP_VERSION_PATCH);
    cr_assert(strcmp(hotloop_version(), version) == 0, "%s is not %s", hotloop_version(), version);
}
