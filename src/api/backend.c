/* The entry points of <hotloop/backend.h>. */
#include "resolver.h"

#include <hotloop/backend.h>

const char *hotloop_backend(void) {
    return hotloop_rows[resolved_row()].name;
}

#define TUNING(x, name, built, crc32c, crc32, models, scans, ...)                                  \
    "crc32c:" #crc32c " crc32:" #crc32 " models:" #models " scans:" #scans,

const char *hotloop_backend_tuning(void) {
    static const char *const tunings[ROW_COUNT] = {EACH_BACKEND(TUNING, )};
    return tunings[resolved_row()];
}

const char *hotloop_backend_at(size_t index) {
    const size_t row = hotloop_choose_by_rank(hotloop_features(), index);
    return row != NO_ROW ? hotloop_rows[row].name : NULL;
}

hotloop_status hotloop_backend_select(const char *name) {
    name = name != NULL ? name : hotloop_backend_at(0);
    const size_t row = hotloop_choose_by_name(hotloop_features(), name);
    if (row == NO_ROW) {
        return hotloop_choose_by_name(UINT32_MAX, name) != NO_ROW ? HOTLOOP_UNSUPPORTED_BACKEND
                                                                  : HOTLOOP_UNKNOWN_BACKEND;
    }
    hotloop_activate(row);
    return HOTLOOP_OK;
}
