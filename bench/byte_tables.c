#include "baselines.h"

#define BYTE_TABLE(name, type, reflected_poly)                                                     \
    static type name##_entries[256];                                                               \
    __attribute__((constructor)) static void fill_##name(void) {                                   \
        for (unsigned byte = 0; byte < 256; byte++) {                                              \
            type entry = byte;                                                                     \
            for (int bit = 0; bit < 8; bit++) {                                                    \
                entry = entry >> 1 ^ (entry & 1) * (reflected_poly);                               \
            }                                                                                      \
            name##_entries[byte] = entry;                                                          \
        }                                                                                          \
    }                                                                                              \
    type name(type state, const void *data, size_t size) {                                         \
        for (size_t at = 0; at < size; at++) {                                                     \
            state = state >> 8 ^ name##_entries[(state ^ ((const uint8_t *)data)[at]) & 0xff];     \
        }                                                                                          \
        return state;                                                                              \
    }

BYTE_TABLE(byte_table_crc32c, uint32_t, 0x82f63b78)
BYTE_TABLE(byte_table_crc32, uint32_t, 0xedb88320)
BYTE_TABLE(byte_table_crc64_xz, uint64_t, 0xc96c5795d7870f42)
