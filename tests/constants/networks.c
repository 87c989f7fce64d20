/* The tables of XOR networks. */
#include "support.h"

#include "network_check.h"

#define CHECK(name, width, poly)                                                                   \
    cr_assert(fault_of(TABLE_OF(name, width, poly)) == NULL, #name ": %s",                         \
              fault_of(TABLE_OF(name, width, poly)))

Test(constants, each_network_is_a_multiple_of_its_polynomial) {
    CHECK(CRC32, 32, 0x04c11db7);
    CHECK(CRC32_THREE_WAY, 32, 0x04c11db7);
    CHECK(CRC32_MIXED, 32, 0x04c11db7);
    CHECK(CRC32_SPARSE, 32, 0x04c11db7);
    CHECK(CRC32C, 32, 0x1edc6f41);
    CHECK(CRC32C_SPARSE, 32, 0x1edc6f41);
    CHECK(T10DIF, 16, 0x8bb7);
    CHECK(T10DIF_UNSTORED, 16, 0x8bb7);
    CHECK(CCITT, 16, 0x1021);
    CHECK(CCITT_UNSTORED, 16, 0x1021);
    CHECK(ARC, 16, 0x8005);
    CHECK(ARC_UNSTORED, 16, 0x8005);
    CHECK(NVME, 64, 0xad93d23594c93659);
    CHECK(NVME_HALVED, 64, 0xad93d23594c93659);
    CHECK(XZ_HALVED, 64, 0x42f0e1eba9ea3693);
    CHECK(XZ, 64, 0x42f0e1eba9ea3693);
}

Test(constants, a_wrong_network_is_refused) {
    const struct table right = *TABLE_OF(CRC32, 32, 0x04c11db7);
    for (size_t row = 0; right.sums[row][0] != 0; row++) {
        for (size_t term = 1; term < 4 && right.sums[row][term] != NO_TERM; term++) {
            struct table wrong = right;
            wrong.sums[row][term]++;
            cr_assert(fault_of(&wrong) != NULL, "term %zu of sum %zu doesn't matter", term, row);
        }
    }
}
