/* A program of its own, because the constructor spends the first call. */
#include "first_calls.h"

#include <criterion/criterion.h>

static int right_calls;

__attribute__((constructor(101))) static void call_before_main(void) {
    for (int which = 0; which < FIRST_CALLS; which++) {
        right_calls += first_call_is_right(which);
    }
}

Test(constructor, may_make_the_first_call) {
    cr_assert(right_calls == FIRST_CALLS, "%d calls were right", right_calls);
}
