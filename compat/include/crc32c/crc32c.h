/* CRC-32C from hotloop, under the names that programs written for Google's crc32c library use. */
#ifndef HOTLOOP_COMPAT_CRC32C_H
#define HOTLOOP_COMPAT_CRC32C_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The CRC of a message whose CRC was `crc`, with `count` more bytes. The empty message's is 0. */
uint32_t crc32c_extend(uint32_t crc, const uint8_t *data, size_t count);

/* The CRC of those bytes alone. */
uint32_t crc32c_value(const uint8_t *data, size_t count);

#ifdef __cplusplus
}

#include <cstddef>
#include <cstdint>
#include <string>
#if __cplusplus >= 201703L
#include <string_view>
#endif

namespace crc32c {

/* The same as crc32c_extend. */
uint32_t Extend(uint32_t crc, const uint8_t *data, size_t count);

/* The same as crc32c_value, for each way of holding bytes. */
inline uint32_t Crc32c(const uint8_t *data, size_t count) {
    return crc32c_value(data, count);
}

inline uint32_t Crc32c(const char *text, size_t count) {
    return crc32c_value(static_cast<const uint8_t *>(static_cast<const void *>(text)), count);
}

inline uint32_t Crc32c(const std::string &text) {
    return Crc32c(text.data(), text.size());
}

#if __cplusplus >= 201703L
inline uint32_t Crc32c(const std::byte *data, size_t count) {
    return crc32c_value(static_cast<const uint8_t *>(static_cast<const void *>(data)), count);
}

inline uint32_t Crc32c(const std::string_view &text) {
    return Crc32c(text.data(), text.size());
}
#endif

} // namespace crc32c
#endif

#endif
