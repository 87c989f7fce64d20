/* One CRC of a file, under way: of its bytes, or as S3 has it, of the CRCs of its parts. */
#ifndef CLI_TALLY_H
#define CLI_TALLY_H

#include "crc/s3.h"

/* What to compute, and then the result. */
struct sum {
    const struct algorithm *algorithm;
    uint64_t part_size; /* 0 for the CRC of the bytes */
    bool keeps_parts;
    uint64_t crc;
    uint32_t *parts; /* if kept, each part's CRC */
};

/* CRC-32 and CRC-32C may each be wanted whole, and for three sizes of part. */
enum { SUMS_MAX = ALGORITHMS_MAX + 6 };

/* All that one reading of a file gives. */
struct sums {
    size_t count;
    uint64_t size;
    struct sum at[SUMS_MAX];
};

/* Asks for a sum, unless it is there or they are too many. */
void sums_request(struct sums *sums, struct sum wanted);

/* The work on a range of the file. A range starts on a part's boundary. */
struct tally {
    struct sum *sum;
    uint64_t offset, crc, part_crc;
    size_t parts_room; /* SIZE_MAX if the parts were allocated beforehand */
};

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
