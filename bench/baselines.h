/* The plain ways to compute a CRC. Like every other contender they live in a shared library. */
#ifndef BENCH_BASELINES_H
#define BENCH_BASELINES_H

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) || defined(__aarch64__)
#define HAVE_ONE_STREAM
#endif

/* One chain of CRC-32C instructions, which is PostgreSQL's method. It does no inversions. */
uint32_t one_stream_crc32c(uint32_t state, const void *data, size_t size);

/* A byte at a time, by table. These do none either. */
uint32_t byte_table_crc32c(uint32_t state, const void *data, size_t size);
uint32_t byte_table_crc32(uint32_t state, const void *data, size_t size);
uint64_t byte_table_crc64_xz(uint64_t state, const void *data, size_t size);

#endif
