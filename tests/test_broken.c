/* Tests that must fail, to show that a failure on this target reaches ctest. */
#include <criterion/criterion.h>
#include <stdlib.h>

Test(broken, assertion) {
    cr_assert(0, "failing on purpose");
}

Test(broken, crash) {
    abort();
}
