/* The peers that CMake found. IF_X(...) keeps its arguments only when X is here. */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include "baselines.h"

#include <zlib.h>

#ifdef HAVE_ONE_STREAM
#define IF_ONE_STREAM(...) __VA_ARGS__
#else
#define IF_ONE_STREAM(...)
#endif

#ifdef HAVE_ISAL
#include <isa-l/crc.h>
#include <isa-l/crc64.h>
#define IF_ISAL(...) __VA_ARGS__
#else
#define IF_ISAL(...)
#endif

#ifdef HAVE_ISAL_NVME
#define IF_ISAL_NVME(...) __VA_ARGS__
#else
#define IF_ISAL_NVME(...)
#endif

#ifdef HAVE_LIBDEFLATE
#include <libdeflate.h>
#define IF_LIBDEFLATE(...) __VA_ARGS__
#else
#define IF_LIBDEFLATE(...)
#endif

#ifdef HAVE_ZLIB_NG
/* Its header refuses to be included beside zlib's. */
uint32_t zng_crc32_z(uint32_t crc, const uint8_t *data, size_t size);
uint32_t zng_crc32_combine(uint32_t a, uint32_t b, int64_t size_b);
#define IF_ZLIB_NG(...) __VA_ARGS__
#else
#define IF_ZLIB_NG(...)
#endif

#ifdef HAVE_GOOGLE
#include <crc32c/crc32c.h>
#define IF_GOOGLE(...) __VA_ARGS__
#else
#define IF_GOOGLE(...)
#endif

#ifdef HAVE_AWS
#include <aws/checksums/crc.h>
#define IF_AWS(...) __VA_ARGS__
#else
#define IF_AWS(...)
#endif

#ifdef HAVE_ABSEIL
uint32_t abseil_concat_crc32c(uint32_t a, uint32_t b, size_t size_b);
uint32_t abseil_extend_crc32c(uint32_t crc, const void *data, size_t size);
#define IF_ABSEIL(...) __VA_ARGS__
#else
#define IF_ABSEIL(...)
#endif

/* clang-format off */
#define OURS(name_, run_, backend_) {.name = (name_), .run = (run_), .ours = true, .backend = (backend_)},
#define PEER(name_, run_) {.name = (name_), .run = (run_)},
#define PACE(name_, run_) {.name = (name_), .run = (run_), .own_answer = true},
/* clang-format on */

#endif
