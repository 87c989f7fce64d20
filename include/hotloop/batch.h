/* The CRCs of many records in one call, under the contract in <hotloop/base.h>.
 *
 * Each record starts from `crc`, usually hotloop_model_empty(model), and its result is what
 * hotloop_model_update would return for it. With a count of 0 every pointer but the model may be
 * NULL. The results must not overlap what is read.
 */
#ifndef HOTLOOP_BATCH_H
#define HOTLOOP_BATCH_H

#include <hotloop/model.h>

#ifdef __cplusplus
extern "C" {
#endif

/* crcs[i] is the CRC of the `size` bytes at data + i * stride. The bytes between blocks are not
 * read, and blocks may overlap. */
HOTLOOP_API void hotloop_model_each_block(const hotloop_model *model, uint64_t crc,
                                          const void *data, size_t size, size_t stride,
                                          size_t count, uint64_t *crcs);

/* crcs[i] is the CRC of pieces[i]. */
HOTLOOP_API void hotloop_model_each_piece(const hotloop_model *model, uint64_t crc,
                                          const hotloop_piece *pieces, size_t count,
                                          uint64_t *crcs);

typedef enum hotloop_byte_order {
    HOTLOOP_LITTLE_ENDIAN = 0,
    HOTLOOP_BIG_ENDIAN = 1
} hotloop_byte_order;

/* The index of the first block whose CRC differs from its stored one, or count. That of block i is
 * the unsigned number of `stored_size` bytes at stored + i * stored_stride, at any alignment. The
 * whole CRC is compared, so one that is too large for those bytes differs. */
HOTLOOP_API size_t hotloop_model_verify_blocks(const hotloop_model *model, uint64_t crc,
                                               const void *data, size_t size, size_t stride,
                                               size_t count, const void *stored, size_t stored_size,
                                               size_t stored_stride, hotloop_byte_order order);

#ifdef __cplusplus
}
#endif

#endif
