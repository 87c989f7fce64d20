/* FOR_EACH_BACKEND. It is compiled for each variant of the library, whose list it reads. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef TESTS_SEE_ROWS
#include "resolver.h"

#define GROUP_IDS(x, name, built, crc32c, crc32, models, scans, ...)                               \
    {#crc32c, #crc32, #models, #scans},
static const char *const group_ids[][4] = {EACH_BACKEND(GROUP_IDS, )};

/* A bit for each row that this CPU can run, whatever CPU it suits. A row that only mixes the
 * kernels of later ones is left out. */
static uint32_t rows_to_run(void) {
    const uint32_t features = hotloop_features();
    uint32_t rows = 0;
    for (size_t row = ROW_COUNT; row-- > 0;) {
        const bool runs = hotloop_rows[row].built && (hotloop_rows[row].needs & ~features) == 0;
        for (size_t group = 0; runs && group < LENGTH(group_ids[0]); group++) {
            bool is_new = true;
            for (size_t later = row + 1; later < ROW_COUNT; later++) {
                is_new &= !(rows >> later & 1) ||
                          strcmp(group_ids[later][group], group_ids[row][group]) != 0;
            }
            rows |= (uint32_t)is_new << row;
        }
    }
    return rows;
}

bool select_next_backend(size_t *cursor) {
    _Static_assert(ROW_COUNT <= 32, "each row needs a bit");
    static uint32_t rows;
    rows = rows != 0 ? rows : rows_to_run();
    cr_assert(hotloop_backend_select(NULL) == HOTLOOP_OK, "the best backend is refused");
    const char *stop = getenv("HOTLOOP_TEST_STOP_AT_BACKEND");
    for (; *cursor < ROW_COUNT; ++*cursor) {
        if (stop != NULL && strcmp(hotloop_rows[*cursor].name, stop) == 0) {
            break;
        }
        if (rows >> *cursor & 1) {
            hotloop_activate((*cursor)++);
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
