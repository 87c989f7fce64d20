/* One CRC of a file, under way: of its bytes, or as S3 has it, of the CRCs of its parts. */
#ifndef CLI_TALLY_H
#define CLI_TALLY_H

#include "algorithm.h"

/* What to compute, and then the result. */
struct sum {
    const struct algorithm *algorithm;
    uint64_t part_size; /* 0 for the CRC of the bytes */
    bool keeps_parts;
    uint64_t crc;
    uint32_t *parts; /* if kept, each part's CRC; the receiver of the result frees them */
};

/* The work on a range of the file. A range starts on a part's boundary. */
struct tally {
    struct sum *sum;
    uint64_t offset, crc, part_crc;
    size_t parts_room; /* SIZE_MAX if the parts were allocated beforehand */
};

/* An empty file is uploaded as one empty part. */
static inline uint64_t count_parts(uint64_t size, uint64_t part_size) {
    return size == 0 ? 1 : (size - 1) / part_size + 1;
}

/* Goes on from `crc` over a part's CRC, which S3 takes as four big-endian bytes. */
uint64_t add_part_crc(const struct algorithm *algorithm, uint64_t crc, uint64_t part_crc);

struct tally tally_start(struct sum *sum, uint64_t offset);

/* With `data` NULL it adds zeros, for which the algorithm needs a model. */
void tally_add(struct tally *tally, const uint8_t *data, uint64_t size);

/* The CRC of the range alone. */
uint64_t tally_finish(struct tally *tally);

/* CRCs of one length are linear. So that of a file of `size` bytes is that of zeros, XORed with a
 * share for each range. */
uint64_t sum_of_zeros(const struct sum *sum, uint64_t size);
uint64_t tally_share(struct tally *tally, uint64_t begin, uint64_t size);

#endif
