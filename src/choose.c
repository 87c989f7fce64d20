#include "choose.h"
#include "text.h"

#define BACKEND_ROW(x, name, built, crc32c, crc32, models, scans, needs, suits)                    \
    {name, built, needs, suits},

const struct backend_row hotloop_rows[ROW_COUNT] = {EACH_BACKEND(BACKEND_ROW, )};

size_t hotloop_choose_by_name(uint32_t features, const char *name) {
    for (size_t index = 0; index < ROW_COUNT; index++) {
        const struct backend_row *row = &hotloop_rows[index];
        if (row->built && ((row->needs | row->suits) & ~features) == 0 &&
            is_same_text(row->name, name, SIZE_MAX)) {
            return index;
        }
    }
    return NO_ROW;
}

size_t hotloop_choose_by_rank(uint32_t features, size_t rank) {
    for (size_t index = 0; index < ROW_COUNT; index++) {
        if (hotloop_choose_by_name(features, hotloop_rows[index].name) == index && rank-- == 0) {
            return index;
        }
    }
    return NO_ROW;
}
