/* In place of an architecture's list: backends on the plain-C primitives, in every shape that the
 * contract allows. CMakeLists.txt has each one's parameters. */
#ifndef TESTS_PLAIN_BACKENDS_H
#define TESTS_PLAIN_BACKENDS_H

#include "backend.h"
#include "generic/xors.h"

#define PLAIN(ROW, x, id) ROW(x, #id, true, id, id, id, word, 0, plain)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    PLAIN(ROW, x, multiplier_16)  PLAIN(ROW, x, multiplier_32)  PLAIN(ROW, x, multiplier_64) \
    PLAIN(ROW, x, both_16)        PLAIN(ROW, x, both_32)        PLAIN(ROW, x, both_64) \
    PLAIN(ROW, x, unfused)        PLAIN(ROW, x, wider_loops)    PLAIN(ROW, x, aligned_loads) \
    ROW(x, "instruction", true, instruction, instruction, slice4, word, 0, plain) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
