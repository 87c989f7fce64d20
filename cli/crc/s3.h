/* S3's composite checksum: the CRC of the CRCs of an upload's parts. */
#ifndef CLI_S3_H
#define CLI_S3_H

#include "crc/algorithm.h"

enum { MIB = 1 << 20, PART_CRC_BYTES = 4 };

/* The AWS CLI sends a smaller file whole, and otherwise doubles this size until the parts fit. */
enum { AWS_PART_MIN = 8 * MIB, S3_PARTS_MAX = 10000 };

/* As part sizes: the one that the AWS CLI picks, and the one that AWS's CRT client picks for a file
 * that would have too many parts. */
#define AWS_PART_SIZE UINT64_MAX
#define CRT_PART_SIZE (UINT64_MAX - 1)
/* An empty file is uploaded as one empty part. */
static inline uint64_t count_parts(uint64_t size, uint64_t part_size) {
    return size == 0 ? 1 : (size - 1) / part_size + 1;
}

bool has_composite(const struct algorithm *algorithm);

/* The part size in bytes, for a file of `size`. */
uint64_t part_size_for(uint64_t part_size, uint64_t size);

/* Goes on from `crc` over a part's CRC, which S3 takes as four big-endian bytes. */
uint64_t add_part_crc(const struct algorithm *algorithm, uint64_t crc, uint64_t part_crc);

/* From the CRC of each MiB of a file, the whole-MiB part size that gives that composite, or 0. */
uint64_t search_part_size(const struct algorithm *algorithm, const uint32_t *mib_crcs,
                          uint64_t size, uint64_t crc, uint64_t parts);

#endif
