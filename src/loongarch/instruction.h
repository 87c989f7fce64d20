/* LoongArch's CRC instructions: crcc for CRC-32C, and crc for CRC-32. Every assembler for it knows
 * them, so they need no BEGIN_ISA. */
#ifndef HOTLOOP_LOONGARCH_INSTRUCTION_H
#define HOTLOOP_LOONGARCH_INSTRUCTION_H

#include "backend.h"

#define INSTRUCTION_KNOWS_CRC32 true

#define DEFINE_CRC_STEP(name, type, width)                                                         \
    INLINE uint32_t name(uint32_t state, type word, enum family family) {                          \
        uint32_t next;                                                                             \
        if (family == FAMILY_CRC32C) {                                                             \
            __asm__("crcc.w." width ".w %0, %1, %2" : "=r"(next) : "r"(word), "r"(state));         \
        } else {                                                                                   \
            __asm__("crc.w." width ".w %0, %1, %2" : "=r"(next) : "r"(word), "r"(state));          \
        }                                                                                          \
        return next;                                                                               \
    }

DEFINE_CRC_STEP(crc_u8, uint8_t, "b")
DEFINE_CRC_STEP(crc_u16, uint16_t, "h")
DEFINE_CRC_STEP(crc_u32, uint32_t, "w")
DEFINE_CRC_STEP(crc_of_word, uint64_t, "d")

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family) {
    return crc_of_word((uint32_t)state, word, family);
}

#endif
