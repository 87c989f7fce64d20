/* Gives the module a kernel that is wrong in one bit, and only for sizes from $WRONG_FROM up to
 * a twentieth more. */
#include <hotloop/crc.h>
#include <stdlib.h>

static size_t wrong_from;

static uint32_t wrong_kernel(uint32_t state, const void *data, size_t size) {
    return hotloop_crc32c_raw(state, data, size) ^ (size - wrong_from <= wrong_from / 20);
}

hotloop_crc32c_raw_fn __wrap_hotloop_crc32c_raw_kernel(void) {
    const char *setting = getenv("WRONG_FROM");
    wrong_from = setting != NULL ? strtoul(setting, NULL, 10) : 0;
    return wrong_kernel;
}
