/* FOR_EACH_BACKEND. It is compiled for each variant of the library, whose list it reads. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef TESTS_SEE_ROWS
#include "resolver.h"

/* This ignores which CPU a row suits, so every tuning runs wherever its instructions do. */
bool select_next_backend(size_t *cursor) {
    static uint32_t features;
    features = features != 0 ? features : hotloop_probe() | UINT32_C(1) << 31;
    cr_assert(hotloop_backend_select(NULL) == HOTLOOP_OK, "the best backend is refused");
    const char *stop = getenv("HOTLOOP_TEST_STOP_AT_BACKEND");
    for (; *cursor < ROW_COUNT; ++*cursor) {
        if (stop != NULL && strcmp(hotloop_rows[*cursor].name, stop) == 0) {
            break;
        }
        if (hotloop_rows[*cursor].built && (hotloop_rows[*cursor].needs & ~features) == 0) {
            atomic_store(&hotloop_active_row, (*cursor)++);
            return true;
        }
    }
    return false;
}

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

#define GROUP_IDS(x, name, built, crc32c, crc32, models, ...) {#crc32c, #crc32, #models},
static const char *const group_ids[][3] = {EACH_BACKEND(GROUP_IDS, )};

void record_backends(void) {
    const char *path = getenv("HOTLOOP_TEST_LEDGER"), *how = getenv("HOTLOOP_TEST_HOW");
    if (path == NULL || how == NULL) {
        return;
    }
    FILE *ledger = fopen(path, "a");
    cr_assert(ledger != NULL, "cannot open %s", path);
    FOR_EACH_BACKEND () {
        for (size_t group = 0; group < LENGTH(group_ids[0]); group++) {
            fprintf(ledger, "%s\t%s\n", group_ids[resolved_row()][group], how);
        }
    }
    cr_assert(fclose(ledger) == 0, "cannot write %s", path);
}
#else
/* A shared library hides its rows, and offers one for each name. */
bool select_next_backend(size_t *cursor) {
    const char *name = hotloop_backend_at((*cursor)++);
    cr_assert(name != NULL || *cursor > 1, "there are no backends");
    cr_assert(hotloop_backend_select(name) == HOTLOOP_OK, "backend %zu is refused", *cursor);
    return name != NULL;
}

bool has_two_probes(void) {
    return false;
}

void check_probes_agree(void) {
    cr_assert(false, "a shared library hides its probes");
}

void record_backends(void) {}
#endif
