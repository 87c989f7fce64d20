// A program for Google's crc32c, which makes every call that it offers.
#include <crc32c/crc32c.h>

#include <cstdio>

int main() {
    const std::string text = "123456789";
    const auto *bytes = reinterpret_cast<const uint8_t *>(text.data());
    const uint32_t crcs[] = {
        crc32c_extend(crc32c_value(bytes, 4), bytes + 4, 5),
        crc32c::Extend(crc32c::Crc32c(bytes, 4), bytes + 4, 5),
        crc32c::Crc32c(bytes, 9),
        crc32c::Crc32c(text.data(), 9),
        crc32c::Crc32c(text),
#if __cplusplus >= 201703L
        crc32c::Crc32c(std::string_view(text)),
#endif
#if __cplusplus >= 201703L && !defined(GOOGLES_1_1_2)
        crc32c::Crc32c(reinterpret_cast<const std::byte *>(bytes), 9),
#endif
    };
    for (const uint32_t crc : crcs) {
        if (crc != 0xe3069283) {
            return 1;
        }
    }
    return std::printf("%zu agree\n", sizeof crcs / sizeof crcs[0]) < 0;
}
