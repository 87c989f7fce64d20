/* The two searches in stored data. */
#ifndef HOTLOOP_PG_STORAGE_H
#define HOTLOOP_PG_STORAGE_H

#include "storage/bufpage.h"

#include <hotloop/scan.h>

static HOTLOOP_ALWAYS_INLINE int hotloop_pg_unpadded_size(const char *value, int size) {
    return (int)hotloop_trimmed_size(value, (size_t)size, ' ');
}

/* Finds the first line pointer before `limit` that is unused and has no storage: its flags and its
 * length are 0. Where those fields lie in the word depends on the byte order. */
static HOTLOOP_ALWAYS_INLINE bool hotloop_pg_find_free_item(PageHeader page, OffsetNumber limit,
                                                            OffsetNumber *found) {
    const union {
        ItemIdData fields;
        uint32 word;
    } mask = {.fields = {.lp_flags = 3, .lp_len = 0x7fff}};
    const size_t count = (size_t)limit - FirstOffsetNumber;
    *found = (OffsetNumber)(FirstOffsetNumber +
                            hotloop_find_masked32(page->pd_linp, count, mask.word, 0));
    return *found < limit;
}

#endif
