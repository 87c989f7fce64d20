/* Where a CPU has both the multiplier and a CRC instruction, each serves the other's body.
 * It comes after reduce.inc and one_stream.inc. */

/* For a 32-bit CRC the sum is 96 bits wide, and the instruction reduces the top 64 of them. */
INLINE uint32_t reduce32(block sum, bool castagnoli) {
    return (uint32_t)(crc_u64(0, block_low(sum), castagnoli) ^ block_high(sum));
}

INLINE uint64_t multiply32(uint32_t a, uint32_t b) {
    return block_low(block_multiply_low(block_make(a, 0), block_make(b, 0)));
}
