#include "lines.h"

#define MD5 "25f9e794323b453885f5181f1b624d0b"
#define TTH "z6h34lpimb7t2umeglhwgl627qkeoezxyn32btq"

Test(rhash, two_crcs) {
    const struct entry *entry = reads_as(new_dialect(), "a b  cbf43926  e3069283", &rhash_format,
                                         "a b", "CRC-32 ", 0xcbf43926);
    const struct sum *also = &entry->claim.also;
    cr_assert(is_same(also->algorithm->label, LABEL_CRC32C) && also->crc == 0xe3069283,
              "the second is lost");
    cr_assert(!entry->has_other_digests, "both are CRCs");
}

Test(rhash, other_digests) {
    const struct dialect *dialect = new_dialect();
    reads_as(dialect, "a 20241225  cbf43926  " MD5, &rhash_format, "a 20241225", "CRC-32 CRC-32C ",
             0xcbf43926);
    cr_assert(reads_as(dialect, "a CBF43926 " MD5 " " TTH, &rhash_format, "a", "CRC-32 CRC-32C ",
                       0xcbf43926)
                  ->has_other_digests,
              "they go unmentioned");
    cr_assert(!is_read_by(dialect, "a  " MD5 "  " TTH, &rhash_format), "it needs a CRC");
    cr_assert(!is_read_by(dialect, "a  cbf43926", &rhash_format), "that is SFV");
}

Test(rhash, writes) {
    writes("./#a cbf43926", (struct style){&rhash_format}, "#a");
}
