/* It must fail, to show that a failure on this target reaches ctest. */
#include "firmware.h"

bool passes(void) {
    print("failing on purpose\n");
    return false;
}
