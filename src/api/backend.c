/* The entry points of <hotloop/backend.h>. */
#include "resolver.h"

#include <hotloop/backend.h>

const char *hotloop_backend(void) {
    return hotloop_rows[resolved_row()].name;
}

const char *hotloop_backend_tuning(void) {
    return hotloop_rows[resolved_row()].full_name;
}

const char *hotloop_backend_tuning_at(size_t index) {
    const size_t row = hotloop_choose_tuning_at(hotloop_features(), index);
    return row != NO_ROW ? hotloop_rows[row].full_name : NULL;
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
