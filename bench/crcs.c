/* The functions of <hotloop/crc.h> against the peers. */
#include "calls.h"
#include "events.h"
#include "peers.h"

#include <hotloop/backend.h>
#include <hotloop/crc.h>

/* clang-format off */
CALL_LOOP(our_crc32c, uint32_t, hotloop_crc32c(crc, data, size))
CALL_LOOP(our_raw, uint32_t, ~hotloop_crc32c_raw(~crc, data, size))
static hotloop_crc32c_raw_fn kernel;
CALL_LOOP(our_kernel, uint32_t, ~kernel(~crc, data, size))
IF_ONE_STREAM(CALL_LOOP(one_stream, uint32_t, ~one_stream_crc32c(~crc, data, size)))
IF_ISAL(CALL_LOOP(isal_crc32c, uint32_t, ~crc32_iscsi(data, (int)size, ~crc)))
IF_GOOGLE(CALL_LOOP(google_crc32c, uint32_t, crc32c_extend(crc, data, size)))
IF_AWS(CALL_LOOP(aws_crc32c, uint32_t, aws_checksums_crc32c(data, (int)size, crc)))

#define CRC32C_PEERS \
    IF_ONE_STREAM(PEER("one stream", one_stream)) \
    IF_ISAL(PEER("ISA-L", isal_crc32c)) \
    IF_GOOGLE(PEER("Google crc32c", google_crc32c)) \
    IF_AWS(PEER("aws-checksums", aws_crc32c))

static const struct contender crc32c_field[] = {
    OURS("hotloop", our_crc32c, NULL)
    OURS("hotloop raw", our_raw, NULL)
    CRC32C_PEERS
};

static const struct contender crc32c_memory_field[] = {OURS("hotloop", our_crc32c, NULL) CRC32C_PEERS};

#ifdef HAVE_ABSEIL
CALL_LOOP(abseil_crc32c, uint32_t, abseil_extend_crc32c(crc, data, size))
static const struct contender abseil_field[] = {OURS("hotloop", our_crc32c, NULL) PEER("Abseil", abseil_crc32c)};
#endif

/* The WAL chains raw states. */
static const struct contender wal_field[] = {
    OURS("hotloop", our_raw, NULL)
    OURS("hotloop kernel pointer", our_kernel, NULL)
    CRC32C_PEERS
};

CALL_LOOP(our_crc32, uint32_t, hotloop_crc32(crc, data, size))
CALL_LOOP(zlib_crc32, uint32_t, crc32_z(crc, data, size))
IF_ISAL(CALL_LOOP(isal_crc32, uint32_t, crc32_gzip_refl(crc, data, size)))
IF_LIBDEFLATE(CALL_LOOP(deflate_crc32, uint32_t, libdeflate_crc32(crc, data, size)))
IF_ZLIB_NG(CALL_LOOP(ng_crc32, uint32_t, zng_crc32_z(crc, data, size)))
IF_AWS(CALL_LOOP(aws_crc32, uint32_t, aws_checksums_crc32(data, (int)size, crc)))

static const struct contender crc32_field[] = {
    OURS("hotloop", our_crc32, NULL)
    PEER("zlib", zlib_crc32)
    IF_ISAL(PEER("ISA-L", isal_crc32))
    IF_LIBDEFLATE(PEER("libdeflate", deflate_crc32))
    IF_ZLIB_NG(PEER("zlib-ng", ng_crc32))
    IF_AWS(PEER("aws-checksums", aws_crc32))
};

CALL_LOOP(our_nvme, uint64_t, hotloop_crc64_nvme(crc, data, size))
IF_ISAL_NVME(CALL_LOOP(isal_nvme, uint64_t, crc64_rocksoft_refl(crc, data, size)))
IF_AWS(CALL_LOOP(aws_nvme, uint64_t, aws_checksums_crc64nvme(data, (int)size, crc)))

static const struct contender nvme_field[] = {
    OURS("hotloop", our_nvme, NULL)
    IF_ISAL_NVME(PEER("ISA-L", isal_nvme))
    IF_AWS(PEER("aws-checksums", aws_nvme))
};

CALL_LOOP(our_xz, uint64_t, hotloop_crc64_xz(crc, data, size))
IF_ISAL(CALL_LOOP(isal_xz, uint64_t, crc64_ecma_refl(crc, data, size)))

static const struct contender xz_field[] = {
    OURS("hotloop", our_xz, NULL)
    IF_ISAL(PEER("ISA-L", isal_xz))
};

CALL_LOOP(table_crc32c, uint32_t, ~byte_table_crc32c(~crc, data, size))
CALL_LOOP(table_crc32, uint32_t, ~byte_table_crc32(~crc, data, size))
CALL_LOOP(table_xz, uint64_t, ~byte_table_crc64_xz(~crc, data, size))

#define SLICE4(run) OURS("hotloop", run, "slice4")
static const struct contender table_crc32c_field[] = {SLICE4(our_crc32c) PEER("byte table", table_crc32c)};
static const struct contender table_crc32_field[] = {SLICE4(our_crc32) PEER("byte table", table_crc32)};
static const struct contender table_xz_field[] = {SLICE4(our_xz) PEER("byte table", table_xz)};
static const struct contender zlib_field[] = {SLICE4(our_crc32) PEER("zlib", zlib_crc32)};
static const struct contender zlib_crc32c_field[] = {SLICE4(our_crc32c) PACE("zlib CRC-32", zlib_crc32)};
/* clang-format on */

/* Powers of two, the sizes between them, real page images, and both sides of the short thresholds.
 */
static const size_t sizes[] = {
    1,     2,     3,      4,      5,       7,       8,        12,       15,    16,    17,
    20,    24,    31,     32,     33,      48,      64,       65,       96,    127,   128,
    192,   255,   256,    257,    384,     511,     512,      520,      576,   768,   1024,
    1536,  2048,  2049,   3700,   4096,    6552,    7808,     8192,     12345, 16384, 32768,
    50001, 65536, 131072, 524288, 1 << 20, 4 << 20, 16 << 20, 256 << 20};

static void race_sizes(const char *group, const struct contender *field, size_t count) {
    for (const size_t *size = sizes; size != sizes + LENGTH(sizes); size++) {
        race_calls(group, "chained", fixed_calls(*size, 0, CHAINED), field, count);
        if (*size <= 65536) {
            race_calls(group, "independent", fixed_calls(*size, 0, INDEPENDENT), field, count);
        }
        if (*size >= 2048 && *size <= 65536) {
            race_calls(group, "odd address", fixed_calls(*size, 7, CHAINED), field, count);
        }
    }
    race_calls(group, "random 1-256 chained", random_calls(1, 256, CHAINED), field, count);
    race_calls(group, "random 1-256 independent", random_calls(1, 256, INDEPENDENT), field, count);
    race_calls(group, "random 1-32 chained", random_calls(1, 32, CHAINED), field, count);
    race_calls(group, "random 256-2048 chained", random_calls(256, 2048, CHAINED), field, count);
    race_calls(group, "random 2-16 KiB chained", random_calls(2048, 16384, CHAINED), field, count);
    race_calls(group, "random 2-64 KiB chained", random_calls(2048, 65536, CHAINED), field, count);
}

static void race_uncached(const char *group, const struct contender *field, size_t count) {
    race_pools(group, field, count);
    static const size_t cold[] = {20, 128, 512, 2048, 4096, 16384};
    for (const size_t *size = cold; size != cold + LENGTH(cold); size++) {
        race_cold_call(group, *size, field, count);
    }
}

static void race_pair(const char *group, const struct contender field[2]) {
    static const size_t few[] = {1,  2,   3,    4,    16,   20,   31,     32,
                                 64, 256, 1024, 3000, 4096, 8192, 1 << 20};
    for (const size_t *size = few; size != few + LENGTH(few); size++) {
        race_calls(group, "chained", fixed_calls(*size, 0, CHAINED), field, 2);
        race_calls(group, "independent", fixed_calls(*size, 0, INDEPENDENT), field, 2);
    }
}

void race_crcs(void) {
    hotloop_backend_select(raced_backend);
    kernel = hotloop_crc32c_raw_kernel();
    for (size_t trace = 0; trace < LENGTH(traces); trace++) {
        race_calls("crc32c", traces[trace], traced_calls(traces[trace]), wal_field,
                   LENGTH(wal_field));
    }
    race_sizes("crc32c", crc32c_field, LENGTH(crc32c_field));
    race_sizes("crc32", crc32_field, LENGTH(crc32_field));
    race_sizes("crc64-nvme", nvme_field, LENGTH(nvme_field));
    race_sizes("crc64-xz", xz_field, LENGTH(xz_field));
    race_uncached("crc32c", crc32c_memory_field, LENGTH(crc32c_memory_field));
    race_uncached("crc32", crc32_field, LENGTH(crc32_field));
    race_uncached("crc64-nvme", nvme_field, LENGTH(nvme_field));
    race_uncached("crc64-xz", xz_field, LENGTH(xz_field));
    IF_ABSEIL(race_pair("crc32c:abseil", abseil_field);)
    race_pair("slice4 crc32c:table", table_crc32c_field);
    race_pair("slice4 crc32:table", table_crc32_field);
    race_pair("slice4 crc64-xz:table", table_xz_field);
    race_pair("slice4 crc32:zlib", zlib_field);
    race_pair("slice4 crc32c:zlib", zlib_crc32c_field);
}
