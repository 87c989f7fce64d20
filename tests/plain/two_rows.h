/* In place of an architecture's list: slice4's kernels under two names. */
#ifndef TESTS_PLAIN_TWO_ROWS_H
#define TESTS_PLAIN_TWO_ROWS_H

#define EACH_BACKEND(ROW, x)                                                                       \
    ROW(x, "best", true, slice4, slice4, slice4, word, 0, plain) PORTABLE_BACKEND(ROW, x)

#endif
