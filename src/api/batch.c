/* The entry points of <hotloop/batch.h>. */
#include "api/model_layout.h"
#include "kernels/loads.h"
#include "kernels/thresholds.h"

#include <hotloop/batch.h>

static blocks_kernel *const blocks_kernels[][ROW_COUNT] = {
    [FAMILY_CRC32C] = {CRC32C_KERNELS(blocks_crc32c)},
    [FAMILY_CRC32] = {CRC32_KERNELS(blocks_crc32)},
    [FAMILY_REFLECTED] = {MODEL_KERNELS(blocks_reflected)},
    [FAMILY_UNREFLECTED] = {MODEL_KERNELS(blocks_unreflected)},
};

/* Returns how many blocks the backend took in groups. */
OUT_OF_LINE size_t in_groups(const hotloop_model *model, uint64_t state, const void *data,
                             size_t size, size_t stride, size_t count, uint64_t *crcs) {
    /* A shift and an XOR finish a CRC, unless its input and output differ in bit order. */
    const hotloop_params *params = &model->params;
    const bool finishes = params->refin == params->refout;
    const struct batch batch = {.constants = model->constants,
                                .state = state,
                                .shift = finishes ? model->shift : 0,
                                .xorout = finishes ? params->xorout : 0};
    const size_t done =
        blocks_kernels[model->family][resolved_row()](&batch, data, size, stride, count, crcs);
    for (size_t index = 0; !finishes && index < done; index++) {
        crcs[index] = to_crc(model, crcs[index]);
    }
    return done;
}

OUT_OF_LINE void several_blocks(const hotloop_model *model, uint64_t crc, const void *data,
                                size_t size, size_t stride, size_t count, uint64_t *crcs) {
    const struct updater updater = updater_of(model);
    const uint64_t state = to_state(model, crc);
    size_t done = 0;
    /* slice4 takes no groups. */
    if (!HAS_ONE_BACKEND && count >= GROUP && size > 0 && size <= GROUPED_MAX) {
        done = in_groups(model, state, data, size, stride, count, crcs);
    }
    /* As an integer, because empty blocks may be at NULL. */
    for (uintptr_t next = (uintptr_t)data + done * stride; done < count; done++, next += stride) {
        crcs[done] = to_crc(model, next_state(updater, state, (const void *)next, size));
    }
}

void hotloop_model_each_block(const hotloop_model *model, uint64_t crc, const void *data,
                              size_t size, size_t stride, size_t count, uint64_t *crcs) {
    if (LIKELY(count == 1)) { /* saves no more registers than hotloop_model_update does */
        *crcs = updated(model, crc, data, size);
    } else {
        several_blocks(model, crc, data, size, stride, count, crcs);
    }
}

/* `count` addresses, spread evenly over `size` bytes. A loop over the lines would mispredict. */
INLINE void prefetch_spread(const void *data, size_t size, size_t count) {
    const size_t step = size / (count - 1);
    UNROLLED
    for (size_t index = 0; index < count; index++) {
        prefetch((const void *)((uintptr_t)data + index * step));
    }
}

INLINE void prefetch_piece(const hotloop_piece *piece) {
    if (piece->size <= PREFETCH_FEW_MAX) {
        prefetch_spread(piece->data, piece->size, PREFETCH_FEW_MAX / CACHE_LINE + 1);
    } else {
        const size_t size = piece->size < PREFETCH_PIECE_MAX ? piece->size : PREFETCH_PIECE_MAX;
        prefetch_spread(piece->data, size, PREFETCH_PIECE_MAX / CACHE_LINE + 1);
    }
}

void hotloop_model_each_piece(const hotloop_model *model, uint64_t crc, const hotloop_piece *pieces,
                              size_t count, uint64_t *crcs) {
    enum { AHEAD = 6 }; /* pieces */
    const struct updater updater = updater_of(model);
    const uint64_t state = to_state(model, crc);
    for (size_t index = 0; index < count; index++) {
        if (count - index > AHEAD) {
            prefetch_piece(&pieces[index + AHEAD]);
        }
        crcs[index] =
            to_crc(model, next_state(updater, state, pieces[index].data, pieces[index].size));
    }
}

/* Whether the unsigned number of `size` bytes is `crc`. */
INLINE bool is_stored_as(uint64_t crc, const uint8_t *bytes, size_t size, bool big_endian) {
    if (size == 4) {
        return crc == (big_endian ? byte_swap32(load_le32(bytes)) : load_le32(bytes));
    }
    if (size == 8) {
        return crc == (big_endian ? byte_swap64(load_le64(bytes)) : load_le64(bytes));
    }
    if (size == 2) {
        return crc == (big_endian ? byte_swap32(load_le16(bytes)) >> 16 : load_le16(bytes));
    }
    for (size_t place = 0; place < size; place++, crc >>= 8) {
        if (bytes[big_endian ? size - 1 - place : place] != (uint8_t)crc) {
            return false;
        }
    }
    return crc == 0;
}

/* Where a batch's stored CRCs are. */
struct stored {
    uintptr_t first;
    size_t size, stride;
    bool big_endian;
};

INLINE bool matches(uint64_t crc, const struct stored *stored, size_t index) {
    return is_stored_as(crc, (const uint8_t *)(stored->first + index * stored->stride),
                        stored->size, stored->big_endian);
}

OUT_OF_LINE size_t verify_in_groups(const hotloop_model *model, uint64_t crc, uintptr_t data,
                                    size_t size, size_t stride, size_t count,
                                    struct stored stored) {
    uint64_t crcs[56];
    for (size_t done = 0, part; done < count; done += part) {
        part = count - done < COUNT_OF(crcs) ? count - done : COUNT_OF(crcs);
        hotloop_model_each_block(model, crc, (const void *)(data + done * stride), size, stride,
                                 part, crcs);
        for (size_t index = 0; index < part; index++) {
            if (!matches(crcs[index], &stored, done + index)) {
                return done + index;
            }
        }
    }
    return count;
}

size_t hotloop_model_verify_blocks(const hotloop_model *model, uint64_t crc, const void *data,
                                   size_t size, size_t stride, size_t count, const void *stored,
                                   size_t stored_size, size_t stored_stride,
                                   hotloop_byte_order order) {
    const struct stored values = {(uintptr_t)stored, stored_size, stored_stride,
                                  order == HOTLOOP_BIG_ENDIAN};
    if (size <= GROUPED_MAX) {
        return verify_in_groups(model, crc, (uintptr_t)data, size, stride, count, values);
    }
    /* Long blocks gain nothing from groups, and each that is left unread after a mismatch counts.
     */
    size_t index = 0;
    while (index < count &&
           matches(updated(model, crc, (const uint8_t *)data + index * stride, size), &values,
                   index)) {
        index++;
    }
    return index;
}
