/* Tests that must fail, to show that a failure on this target reaches ctest. */
#include "support.h"

#include <stdlib.h>

Test(broken, assertion) {
    cr_assert(0, "failing on purpose");
}

Test(broken, crash) {
    abort();
}

Test(broken, guard_page) {
    const volatile uint8_t *end = guarded_bytes(1).end;
    (void)*end;
}
