/* The three functions that Google's crc32c library exports. */
#include <crc32c/crc32c.h>
#include <hotloop/crc.h>

uint32_t crc32c_extend(uint32_t crc, const uint8_t *data, size_t count) {
    return hotloop_crc32c(crc, data, count);
}

uint32_t crc32c_value(const uint8_t *data, size_t count) {
    return hotloop_crc32c(0, data, count);
}

/* crc32c::Extend, by its name in the Itanium C++ ABI, so that no C++ compiler or library is needed.
 * The last letter is the type of size_t: unsigned long, or unsigned int. */
#if SIZE_MAX > UINT32_MAX
#define EXTEND_SYMBOL "_ZN6crc32c6ExtendEjPKhm"
#else
#define EXTEND_SYMBOL "_ZN6crc32c6ExtendEjPKhj"
#endif

uint32_t extend_for_cxx(uint32_t crc, const uint8_t *data, size_t count) __asm__(EXTEND_SYMBOL);

uint32_t extend_for_cxx(uint32_t crc, const uint8_t *data, size_t count) {
    return hotloop_crc32c(crc, data, count);
}
