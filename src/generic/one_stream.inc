/* Short inputs by the CRC instruction. The including file supplies
 *
 *   INSTRUCTION_KNOWS_CRC32   whether CRC-32 has one too, or only CRC-32C
 *   uint64_t crc_u64(state, word, castagnoli), and uint32_t crc_u32, crc_u16 and crc_u8
 */
#include "generic/loads.h"
#include "thresholds.h"

INLINE bool has_instruction(bool castagnoli) {
    return castagnoli || INSTRUCTION_KNOWS_CRC32;
}

/* The last 1 to 7 bytes, which are the top ones of `word`, in one step and with no branch. From
 * state 0 leading zeros change nothing; what the bytes don't reach of the state just moves down. */
INLINE uint32_t partial_word(uint64_t state, uint64_t word, size_t bytes, bool castagnoli) {
    const unsigned bits = 8 * (unsigned)bytes, rest = -bits % 64;
    return (uint32_t)(crc_u64(0, (word >> rest ^ state) << rest, castagnoli) ^ state >> bits % 64);
}

INLINE uint32_t under_a_word(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (LIKELY(size & 4)) {
        state = crc_u32(state, load_le32(data), castagnoli);
        data += 4;
    }
    if (LIKELY(size & 2)) {
        state = crc_u16(state, load_le16(data), castagnoli);
        data += 2;
    }
    return LIKELY(size & 1) ? crc_u8(state, *data, castagnoli) : state;
}

INLINE uint32_t last_bytes(uint64_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (UNLIKELY(size % 8 == 0)) {
        return (uint32_t)state;
    }
    return partial_word(state, load_le64(data + size - 8), size % 8, castagnoli);
}

/* For less than FEW_WORDS_END bytes. Most records are such, and run here with a jump or none. */
INLINE uint32_t few_words(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (UNLIKELY(size < 8)) {
        return under_a_word(state, data, size, castagnoli);
    }
    uint64_t sum = crc_u64(state, load_le64(data), castagnoli);
    if (LIKELY(size >= 16)) {
        sum = crc_u64(sum, load_le64(data + 8), castagnoli);
    }
    return last_bytes(sum, data, size, castagnoli);
}

/* For the rest. A taken jump costs as much as a word, so the first words are a ladder. */
INLINE uint32_t one_stream(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    uint64_t sum = state;
    size_t end = 8;
    UNROLLED
    for (; end <= ONE_STREAM_MAX; end += 8) {
        if (end > FEW_WORDS_END && end > size) {
            return last_bytes(sum, data, size, castagnoli);
        }
        sum = crc_u64(sum, load_le64(data + end - 8), castagnoli);
    }
    NOT_UNROLLED
    for (; end <= size; end += 8) {
        sum = crc_u64(sum, load_le64(data + end - 8), castagnoli);
    }
    return last_bytes(sum, data, size, castagnoli);
}
