/* One call of each kind that can be the first into the library. */
#ifndef TESTS_FIRST_CALLS_H
#define TESTS_FIRST_CALLS_H

#include <stdbool.h>

enum { FIRST_CALLS = 25 };

/* Whether call number `which` gave the right answer. */
bool first_call_is_right(int which);

#endif
