/* Multiples of the two 32-bit polynomials that have only five or six terms, for kernels/chorba.h.
 * The test constants/sparse_multiples_leave_no_remainder divides each by its polynomial. */
#ifndef HOTLOOP_SPARSE_MULTIPLES_H
#define HOTLOOP_SPARSE_MULTIPLES_H

#include "target.h"

/* x^degree + x^middle[0] + ... + x^middle[terms - 1] + 1, in falling order. */
struct sparse_multiple {
    size_t degree;
    size_t terms;
    size_t middle[4];
};

enum { CRC32C_DEGREE = 209, CRC32_DEGREE = 300, CRC32_LOW_DEGREE = 203 };

static const struct sparse_multiple sparse_crc32c = {CRC32C_DEGREE, 4, {144, 54, 39, 14}};
static const struct sparse_multiple sparse_crc32 = {CRC32_DEGREE, 3, {155, 117, 89}};

/* One term more, but `degree` words of 32 bytes fit in the 8 KiB of stack that a call may take. */
static const struct sparse_multiple sparse_crc32_low = {CRC32_LOW_DEGREE, 4, {186, 123, 85, 79}};

#endif
