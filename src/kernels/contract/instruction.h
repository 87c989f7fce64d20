/* What INSTRUCTION_PRIMITIVES must define: the constant INSTRUCTION_KNOWS_CRC32, and the state
 * after a little-endian word, with no inversions. `family` is FAMILY_CRC32C, or FAMILY_CRC32 if the
 * instruction knows it. crc_u64 keeps the state in the low half of 64 bits, as x86 does, which
 * spares a chain of them a zero extension in each step. */
#ifndef HOTLOOP_KERNELS_CONTRACT_INSTRUCTION_H
#define HOTLOOP_KERNELS_CONTRACT_INSTRUCTION_H

#include "kernels/parameters.h"

#include INSTRUCTION_PRIMITIVES

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family);
INLINE uint32_t crc_u32(uint32_t state, uint32_t word, enum family family);
INLINE uint32_t crc_u16(uint32_t state, uint16_t word, enum family family);
INLINE uint32_t crc_u8(uint32_t state, uint8_t word, enum family family);
// NOLINTEND(readability-redundant-declaration)

#endif
