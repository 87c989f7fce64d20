/* Short inputs by the CRC instruction. The including file supplies
 *
 *   INSTRUCTION_KNOWS_CRC32   whether CRC-32 has one too, or only CRC-32C
 *   uint64_t crc_u64(state, word, castagnoli), and uint32_t crc_u32, crc_u16 and crc_u8
 */
#include "generic/loads.h"

INLINE bool has_instruction(bool castagnoli) {
    return castagnoli || INSTRUCTION_KNOWS_CRC32;
}

INLINE uint32_t under_a_word(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (size & 4) {
        state = crc_u32(state, load_le32(data), castagnoli);
        data += 4;
    }
    if (size & 2) {
        state = crc_u16(state, load_le16(data), castagnoli);
        data += 2;
    }
    return size & 1 ? crc_u8(state, *data, castagnoli) : state;
}

/* The first 1 to 8 bytes of a whole word, in one step and with no branch. From state 0, leading
 * zeros change nothing; what the bytes don't reach of the state just moves down. */
INLINE uint64_t leading_bytes(uint64_t state, uint64_t word, size_t bytes, bool castagnoli) {
    const size_t bits = 8 * bytes;
    return crc_u64(0, (word ^ state) << (64 - bits), castagnoli) ^ (state >> 1 >> (bits - 1));
}

INLINE uint32_t one_stream(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (size < 8) {
        return under_a_word(state, data, size, castagnoli);
    }
    const size_t head = (size - 1) % 8 + 1;
    uint64_t sum = leading_bytes(state, load_le64(data), head, castagnoli);
    NOT_UNROLLED
    for (size_t at = head; at != size; at += 8) {
        sum = crc_u64(sum, load_le64(data + at), castagnoli);
    }
    return (uint32_t)sum;
}
