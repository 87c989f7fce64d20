// Abseil has only a C++ interface.
#include <absl/crc/crc32c.h>

extern "C" uint32_t abseil_concat_crc32c(uint32_t a, uint32_t b, size_t size_b) {
    return static_cast<uint32_t>(absl::ConcatCrc32c(absl::crc32c_t{a}, absl::crc32c_t{b}, size_b));
}

extern "C" uint32_t abseil_extend_crc32c(uint32_t crc, const void *data, size_t size) {
    const absl::string_view bytes(static_cast<const char *>(data), size);
    return static_cast<uint32_t>(absl::ExtendCrc32c(absl::crc32c_t{crc}, bytes));
}
