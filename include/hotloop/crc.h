/* The common CRCs. Start at 0; pass a result back in to continue:
 *
 *     uint32_t crc = hotloop_crc32c(0, header, header_size);
 *     crc = hotloop_crc32c(crc, body, body_size);
 *
 * Size 0 returns crc. <hotloop/base.h> has the rest of the contract.
 */
#ifndef HOTLOOP_CRC_H
#define HOTLOOP_CRC_H

#include <hotloop/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* CRC-32C (CRC-32/ISCSI): iSCSI, ext4, PostgreSQL's WAL, Google Cloud Storage. */
HOTLOOP_API uint32_t hotloop_crc32c(uint32_t crc, const void *data, size_t size);

/* CRC-32 (CRC-32/ISO-HDLC): zlib, gzip, PNG, Ethernet. */
HOTLOOP_API uint32_t hotloop_crc32(uint32_t crc, const void *data, size_t size);

/* CRC-64/NVME: NVMe, Amazon S3. */
HOTLOOP_API uint64_t hotloop_crc64_nvme(uint64_t crc, const void *data, size_t size);

/* CRC-64/XZ: the xz file format. */
HOTLOOP_API uint64_t hotloop_crc64_xz(uint64_t crc, const void *data, size_t size);

/* PostgreSQL's legacy CRC-32: text search, pg_trgm, and the WAL before 9.5. */
HOTLOOP_API uint32_t hotloop_crc32_pg_legacy(uint32_t crc, const void *data, size_t size);

/* CRC-32C without the two inversions, as in PostgreSQL and Linux:
 * hotloop_crc32c(crc, ...) == ~hotloop_crc32c_raw(~crc, ...). */
HOTLOOP_API uint32_t hotloop_crc32c_raw(uint32_t state, const void *data, size_t size);

/* The code behind hotloop_crc32c_raw on the backend now in use, for callers that keep their own
 * function pointer. It stays valid, and stays the same code, after hotloop_backend_select. */
typedef uint32_t (*hotloop_crc32c_raw_fn)(uint32_t state, const void *data, size_t size);
HOTLOOP_API hotloop_crc32c_raw_fn hotloop_crc32c_raw_kernel(void);

/* The CRC of message A followed by message B, from their CRCs, in O(log size_b). */
HOTLOOP_API uint32_t hotloop_crc32c_combine(uint32_t a, uint32_t b, uint64_t size_b);
HOTLOOP_API uint32_t hotloop_crc32_combine(uint32_t a, uint32_t b, uint64_t size_b);
HOTLOOP_API uint64_t hotloop_crc64_nvme_combine(uint64_t a, uint64_t b, uint64_t size_b);
HOTLOOP_API uint64_t hotloop_crc64_xz_combine(uint64_t a, uint64_t b, uint64_t size_b);

#ifdef __cplusplus
}
#endif

#endif
