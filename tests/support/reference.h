/* CRCs a bit at a time, straight from their definitions. It shares no code with the library. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include <hotloop/model.h>

uint64_t reference_empty(const hotloop_params *params);
uint64_t reference_update(const hotloop_params *params, uint64_t crc, const void *data,
                          size_t size);

uint64_t reference_update_bits(const hotloop_params *params, uint64_t crc, const uint8_t *data,
                               size_t count);

/* Update with `count` zero bytes, by squaring the matrix of one. */
uint64_t reference_zeros(const hotloop_params *params, uint64_t crc, uint64_t count);

uint32_t reference_pg_legacy(uint32_t crc, const void *data, size_t size);

#endif
