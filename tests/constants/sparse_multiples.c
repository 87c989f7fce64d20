/* Chorba is only right if its multiples really are multiples. */
#include "support.h"

#include "constants/sparse_multiples.h"

/* x^exponent mod (x^32 + poly), by long division. */
static uint32_t remainder_of_power(size_t exponent, uint32_t poly) {
    uint32_t remainder = 1;
    for (; exponent > 0; exponent--) {
        remainder = remainder << 1 ^ (remainder >> 31) * poly;
    }
    return remainder;
}

static void check_multiple(const struct sparse_multiple *multiple, uint32_t poly) {
    uint32_t remainder = remainder_of_power(multiple->degree, poly) ^ 1;
    for (size_t term = 0, above = multiple->degree; term < multiple->terms; term++) {
        cr_assert(multiple->middle[term] < above, "degree %zu is out of order", multiple->degree);
        above = multiple->middle[term];
        remainder ^= remainder_of_power(above, poly);
    }
    cr_assert(remainder == 0, "degree %zu leaves 0x%" PRIx32, multiple->degree, remainder);
}

Test(constants, sparse_multiples_leave_no_remainder) {
    check_multiple(&sparse_crc32c, 0x1edc6f41);
    check_multiple(&sparse_crc32, 0x04c11db7);
    check_multiple(&sparse_crc32_low, 0x04c11db7);
}
