/* FOR_EACH_TUNING, and what else depends on the variant of the library that a test links. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Listing the tunings takes longer than many a check, so it is done once. */
bool select_next_tuning(size_t *cursor) {
    static const char *tunings[64], *best;
    if (best == NULL) {
        const char *stop = getenv("HOTLOOP_TEST_STOP_AT_BACKEND"), *name;
        for (size_t count = 0; (name = hotloop_backend_tuning_at(count)) != NULL; count++) {
            if (stop != NULL && is_of_backend(name, stop)) {
                break;
            }
            cr_assert(count + 1 < LENGTH(tunings), "there are too many tunings");
            tunings[count] = name;
        }
        best = tunings[0];
        cr_assert(best != NULL, "there are no backends");
    }
    const char *name = tunings[(*cursor)++];
    cr_assert(hotloop_backend_select(name != NULL ? name : best) == HOTLOOP_OK,
              "tuning %zu is refused", *cursor);
    return name != NULL;
}

#ifdef TESTS_SEE_ROWS
#include "resolver.h"

#define GROUP_IDS(x, name, built, crc32c, crc32, models, scans, ...)                               \
    {#crc32c, #crc32, #models, #scans},
static const char *const group_ids[][4] = {EACH_BACKEND(GROUP_IDS, )};

bool has_two_probes(void) {
    return IS_SET(HOTLOOP_USES_CPU_FEATURES);
}

void check_probes_agree(void) {
#ifdef HOTLOOP_USES_CPU_FEATURES
    ASSERT_SAME(hotloop_own_instructions(), hotloop_cpu_features_instructions(), "%s", "probes");
#else
    cr_assert(false, "this build has only one probe");
#endif
}

void record_backends(void) {
    const char *path = getenv("HOTLOOP_TEST_LEDGER"), *how = getenv("HOTLOOP_TEST_HOW");
    if (path == NULL || how == NULL) {
        return;
    }
    FILE *ledger = fopen(path, "a");
    cr_assert(ledger != NULL, "cannot open %s", path);
    FOR_EACH_TUNING () {
        for (size_t group = 0; group < LENGTH(group_ids[0]); group++) {
            fprintf(ledger, "%s\t%s\n", group_ids[resolved_row()][group], how);
        }
    }
    cr_assert(fclose(ledger) == 0, "cannot write %s", path);
}
#else
/* A shared library hides its rows. */
bool has_two_probes(void) {
    return false;
}

void check_probes_agree(void) {
    cr_assert(false, "a shared library hides its probes");
}

void record_backends(void) {}
#endif
