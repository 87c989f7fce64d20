/* The entry points of <hotloop/scan.h>. */
#include "kernels/byteset.h"
#include "resolver.h"

static trim_kernel first_trimmed_size;
static masked_kernel first_find_masked32;
static set_kernel first_find_in_set;
static masks_kernel first_byte_masks;

static trim_kernel *const trim_kernels[] = {SCAN_KERNELS(trimmed_size) first_trimmed_size};
static masked_kernel *const masked_kernels[] = {SCAN_KERNELS(find_masked32) first_find_masked32};
static set_kernel *const set_kernels[] = {SCAN_KERNELS(find_in_set) first_find_in_set};
static masks_kernel *const masks_kernels[] = {SCAN_KERNELS(byte_masks) first_byte_masks};

static size_t first_trimmed_size(const void *data, size_t size, uint8_t pad) {
    return trim_kernels[hotloop_resolve()](data, size, pad);
}

static size_t first_find_masked32(const void *words, size_t count, uint32_t mask, uint32_t want) {
    return masked_kernels[hotloop_resolve()](words, count, mask, want);
}

static size_t first_find_in_set(const void *data, size_t size, const hotloop_byteset *set) {
    return set_kernels[hotloop_resolve()](data, size, set);
}

static size_t first_byte_masks(const void *data, size_t size, const void *bytes, size_t count,
                               uint64_t *masks) {
    return masks_kernels[hotloop_resolve()](data, size, bytes, count, masks);
}

ENTRY size_t hotloop_trimmed_size_bulk(const void *data, size_t size, uint8_t pad) {
    return trim_kernels[active_row()](data, size, pad);
}

ENTRY size_t hotloop_find_masked32_bulk(const void *words, size_t count, uint32_t mask,
                                        uint32_t want) {
    return masked_kernels[active_row()](words, count, mask, want);
}

ENTRY size_t hotloop_find_in_set_bulk(const void *data, size_t size, const hotloop_byteset *set) {
    return set_kernels[active_row()](data, size, set);
}

ENTRY size_t hotloop_byte_masks(const void *data, size_t size, const void *bytes, size_t count,
                                uint64_t *masks) {
    return masks_kernels[active_row()](data, size, bytes, count, masks);
}

hotloop_status hotloop_byteset_init(hotloop_byteset *set, const void *bytes, size_t count,
                                    uint8_t below) {
    if (set == NULL || (bytes == NULL && count > 0)) {
        return HOTLOOP_NULL_ARGUMENT;
    }
    if (count > HOTLOOP_BYTESET_MAX) {
        return HOTLOOP_TOO_MANY_BYTES;
    }
    const uint8_t *members = bytes;
    fill_bytes(set, 0, sizeof *set);
    fill_bytes(set->contains, 1, below);
    /* With no members the slots stay 0, which is under any bound. */
    for (size_t slot = 0; count > 0 && slot < HOTLOOP_BYTESET_MAX; slot++) {
        set->contains[members[slot % count]] = 1;
        set->opaque[slot] = EVERY_BYTE * members[slot % count];
    }
    if (below > 0) {
        set->opaque[BYTESET_AT_MOST] = EVERY_BYTE * (below - 1U);
        set->opaque[BYTESET_SHAPE] = BYTESET_BOUNDED;
    } else if (count == 0) {
        set->opaque[BYTESET_SHAPE] = BYTESET_EMPTY;
    } else {
        set->opaque[BYTESET_SHAPE] = count == 1                 ? BYTESET_ONE
                                     : count <= BYTESET_FEW_MAX ? BYTESET_FEW
                                                                : BYTESET_FULL;
    }
    return HOTLOOP_OK;
}
