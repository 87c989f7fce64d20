/* A program that calls only hotloop_crc32. Its size is checked. */
#include "firmware.h"

#include <hotloop/crc.h>

bool passes(void) {
    return hotloop_crc32(0, "123456789", 9) == 0xcbf43926;
}
