/* The contract between a backend and the algorithms in this folder: every parameter, type and
 * operation that a backend may supply.
 *
 * A backend's file defines the parameters that it needs, includes kernels/crc_kernels.h or
 * kernels/scan.h, and instantiates them. Whatever it leaves out has a default in plain C, in
 * kernels/plain, so each file here compiles alone. (A default that builds on an earlier part of the
 * contract includes this file outside its own guard, so that either may be included first.)
 *
 * A CRC backend's class is which of these two headers it names: both, one or neither.
 *
 *   BLOCK_PRIMITIVES         a carry-less multiplier: `block`
 *   INSTRUCTION_PRIMITIVES   a CRC-32C instruction: crc_u64 and the narrower ones
 */
#ifndef HOTLOOP_KERNELS_PRIMITIVES_H
#define HOTLOOP_KERNELS_PRIMITIVES_H

#include "backend.h"
#include "kernels/loads.h"
#include "kernels/thresholds.h"

#ifdef BLOCK_PRIMITIVES
enum { HAS_MULTIPLIER = true };
#else
enum { HAS_MULTIPLIER = false };
#define BLOCK_PRIMITIVES "kernels/plain/block.h"
#endif

#ifdef INSTRUCTION_PRIMITIVES
enum { HAS_INSTRUCTION = true };
#else
enum { HAS_INSTRUCTION = false };
#define INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"
#endif

/* ---- Parameters ---- */

/* A CPU that multiplies in its integer registers names "kernels/plain/block.h" above, and here a
 * header with two functions:
 *
 *     uint64_t word_multiply(uint64_t a, uint64_t b, uint64_t *high)   the carry-less product
 *     uint64_t word_reverse_bytes(uint64_t word)
 */
#ifndef WORD_PRIMITIVES
#define WORD_PRIMITIVES "kernels/plain/word.h"
#endif

/* The header for `vec`, and its size: 16, 32 or 64. The default is an array of blocks. */
#ifndef VEC_PRIMITIVES
#define VEC_PRIMITIVES "kernels/plain/vec.h"
#endif
#ifndef VEC_BYTES
#define VEC_BYTES 16
#endif

/* The header for `wide`, and its size. The default is an array of vecs, usually of one. */
#ifndef WIDE_PRIMITIVES
#define WIDE_PRIMITIVES "kernels/plain/wide.h"
#endif
#ifndef WIDE_BYTES
#define WIDE_BYTES VEC_BYTES
#endif

/* The alignment that block_load needs: 1 or 8. With 8, the tables take an input's ragged ends. */
#ifndef LOAD_ALIGNMENT
#define LOAD_ALIGNMENT 1
#endif

/* The alignment at which wide_load is fastest. Inputs from ALIGN_MIN up are brought to it. */
#ifndef WIDE_ALIGNMENT
#define WIDE_ALIGNMENT 1
#endif

/* The wides that folding keeps: enough that the multiplier never waits for a result. */
#ifndef FOLD_WIDES
#define FOLD_WIDES 4
#endif

/* Whether CRC-32 runs Chorba beside folding. It pays where the CPU has 32-byte XORs, and more
 * vector ports than its multiplier keeps busy. */
#ifndef CHORBA_BESIDE_FOLD
#define CHORBA_BESIDE_FOLD false
#endif

/* Whether the instruction also knows CRC-32. */
#ifndef INSTRUCTION_KNOWS_CRC32
#define INSTRUCTION_KNOWS_CRC32 false
#endif

/* With a multiplier and an instruction: whether they are fused. They shouldn't be if the multiplier
 * is much the slower, and then the instruction runs alone. */
#ifndef FUSES
#define FUSES (HAS_MULTIPLIER && HAS_INSTRUCTION)
#endif

/* A unit of fusion is UNIT_WIDES wides and a run of RUN_WORDS words, which should take equally
 * long. A stride is FUSED_UNITS units: enough that the multiplier never waits for a result. */
#ifndef UNIT_WIDES
#define UNIT_WIDES 1
#endif
#ifndef RUN_WORDS
#define RUN_WORDS 4
#endif
#ifndef FUSED_UNITS
#define FUSED_UNITS 2
#endif

/* Each quarter of a long input has a unit of its own. Where four don't fit in the registers, they
 * are this many times smaller. */
#ifndef QUARTER_SHRINK
#define QUARTER_SHRINK 1
#endif

/* The threshold from which inputs run in quarters: QUARTERS_MIN or LATE_QUARTERS_MIN. */
#ifndef QUARTERS_FROM
#define QUARTERS_FROM QUARTERS_MIN
#endif

/* The run that goes with one vec, in short inputs and at the end of long ones. With 0, short inputs
 * are only weighed. */
#ifndef SMALL_RUN_WORDS
#define SMALL_RUN_WORDS 4
#endif

/* In a batch, how many blocks the instruction takes at once, and how many are weighed beside. */
#ifndef CHAINED_BLOCKS
#define CHAINED_BLOCKS 4
#endif
#ifndef WEIGHED_BLOCKS
#define WEIGHED_BLOCKS 4
#endif

/* For the scans: the header for `chunk`. The default is a 64-bit word. */
#ifndef CHUNK_PRIMITIVES
#define CHUNK_PRIMITIVES "kernels/plain/chunk.h"
#endif

enum {
    BLOCK_BYTES = 16,
    FOLD_STRIDE = FOLD_WIDES * WIDE_BYTES,
    FUSED_STRIDE = FUSED_UNITS * (UNIT_WIDES * WIDE_BYTES + 8 * RUN_WORDS),
    SMALL_UNIT = VEC_BYTES + 8 * SMALL_RUN_WORDS,
    WIDES_MAX = 16,
    MIXED_GROUP_MAX = 2 * GROUP,
};

/* ---- Their limits ---- */

#define LIMIT(small, large, reason) _Static_assert((int)(small) <= (int)(large), reason)

_Static_assert(VEC_BYTES == 16 || VEC_BYTES == 32 || VEC_BYTES == 64, "a vec is 1, 2 or 4 blocks");
_Static_assert(WIDE_BYTES >= VEC_BYTES && WIDE_BYTES % VEC_BYTES == 0, "a wide is whole vecs");
_Static_assert(LOAD_ALIGNMENT == 1 || LOAD_ALIGNMENT == 8, "LOAD_ALIGNMENT is 1 or 8");
_Static_assert(WIDE_ALIGNMENT == 1 || (WIDE_ALIGNMENT == WIDE_BYTES && LOAD_ALIGNMENT == 1),
               "WIDE_ALIGNMENT is 1, or WIDE_BYTES where loads may be misaligned");
_Static_assert(LOAD_ALIGNMENT == 1 || (!HAS_INSTRUCTION && !CHORBA_BESIDE_FOLD),
               "the instruction's methods and Chorba beside folding load from any address");
LIMIT(1, FOLD_WIDES *FUSED_UNITS *UNIT_WIDES *RUN_WORDS, "a loop needs work");
LIMIT(FOLD_WIDES, WIDES_MAX, "too many accumulators");
LIMIT(FUSED_UNITS *UNIT_WIDES, WIDES_MAX, "too many accumulators");
LIMIT(QUARTER_SHRINK, UNIT_WIDES, "a quarter needs a wide");
LIMIT(QUARTER_SHRINK, RUN_WORDS, "a quarter needs a run");
LIMIT(4 * (UNIT_WIDES / QUARTER_SHRINK), WIDES_MAX, "too many accumulators");
LIMIT(CHAINED_BLOCKS + WEIGHED_BLOCKS, MIXED_GROUP_MAX, "too many accumulators");
LIMIT(RUN_WORDS, 16, "UNROLLED stops at 16");
LIMIT(SMALL_UNIT, 16 * 8, "UNROLLED stops at 16");
LIMIT(FUSES, HAS_MULTIPLIER &&HAS_INSTRUCTION, "fusion needs both");
LIMIT(FOLD_STRIDE, WEIGH_MAX, "an input too long to weigh must fill the accumulators");
LIMIT(FOLD_STRIDE + 1, LOAD_ALIGNMENT == 1 ? INT32_MAX : ALIGNED_FOLD_MIN - 14,
      "the aligned middle of an input must exceed the accumulators");
LIMIT(2 * FOLD_STRIDE, NEAR_MAX, "the accumulators and the bytes after them are weighed together");
LIMIT(2 * FUSED_STRIDE, NEAR_MAX, "the accumulators and the bytes after them are weighed together");
LIMIT(WEIGH_MAX, NEAR_MAX, "every word that is weighed needs its constant");
LIMIT(FUSED_FOLD_MIN - 1, NEAR_MAX, "every word that is weighed needs its constant");
LIMIT(VEC_BYTES, CHAIN_MAX, "an input too long for one chain must exceed a vec");
LIMIT(FUSED_STRIDE, FUSED_FOLD_MIN, "an input too long to weigh must fill the accumulators");

/* Each operation is declared after its header defines it, so a wrong signature won't compile. */
// NOLINTBEGIN(readability-redundant-declaration)

/* ---- The multiplier ----
 *
 * A `block` is a 128-bit number, with a low and a high half. How a register holds it is the
 * backend's own business, so nothing here depends on the CPU's byte order.
 *
 * A block of message is two words. In a reflected CRC the first is the low half, and each is read
 * little-endian. In an unreflected CRC the first is the high half, and each is read big-endian. */
#include BLOCK_PRIMITIVES

/* Runs after Chorba beside folding, whose registers may be wider than a vec. */
#ifndef AFTER_32_BYTE_XORS
#define AFTER_32_BYTE_XORS() ((void)0)
#endif

INLINE block block_make(uint64_t low, uint64_t high);
INLINE uint64_t block_low(block b);
INLINE uint64_t block_high(block b);
INLINE block block_xor(block a, block b);
INLINE block block_and(block a, block b);
INLINE block block_swap(block b); /* exchanges the halves */

/* 16 bytes of message, at LOAD_ALIGNMENT. */
INLINE block block_load(const uint8_t *bytes, bool reflected);

/* Two numbers, in the halves where a block of message has its first and its second word. */
INLINE block block_load_words(const uint64_t *words, bool reflected);

/* Carry-less products: low(a) * low(b); high(a) * high(b); and those two + sum. */
INLINE block block_multiply_low(block a, block b);
INLINE block block_multiply_high(block a, block b);
INLINE block block_multiply_add(block a, block b, block sum);

/* A `vec` is one or more blocks, in the order of their addresses. Short inputs run on it. An
 * operation with the name of a block's does the same to each of its blocks. */
#include VEC_PRIMITIVES

INLINE vec vec_load(const uint8_t *bytes, bool reflected);
INLINE vec vec_load_words(const uint64_t *words, bool reflected);
INLINE vec vec_xor(vec a, vec b);
INLINE vec vec_and(vec a, vec b);
INLINE vec vec_multiply_add(vec a, vec b, vec sum);
INLINE vec vec_repeat(block b); /* b in every block */
INLINE vec vec_first(block b);  /* b, and then zeros */
INLINE block vec_sum(vec v);    /* the XOR of its blocks */

/* A `wide` is to a vec what a vec is to a block. The loops over long inputs run on it. It is wider
 * than a vec where the widest registers are too slow to wake for a short input. */
#include WIDE_PRIMITIVES

INLINE wide wide_load(const uint8_t *bytes, bool reflected);
INLINE wide wide_load_words(const uint64_t *words, bool reflected);
INLINE wide wide_xor(wide a, wide b);
INLINE wide wide_multiply_add(wide a, wide b, wide sum);
INLINE wide wide_repeat(vec v);
INLINE wide wide_first(vec v);
INLINE vec wide_sum(wide w);

_Static_assert(sizeof(block) == BLOCK_BYTES && sizeof(vec) == VEC_BYTES &&
                   sizeof(wide) == WIDE_BYTES,
               "VEC_BYTES and WIDE_BYTES must be the sizes of the types");

/* ---- The CRC instruction ----
 *
 * The state after a little-endian word, with no inversions. `family` is FAMILY_CRC32C, or
 * FAMILY_CRC32 if INSTRUCTION_KNOWS_CRC32. crc_u64 keeps the state in the low half of 64 bits, as
 * x86 does, which spares a chain of them a zero extension in each step. */
#include INSTRUCTION_PRIMITIVES

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family);
INLINE uint32_t crc_u32(uint32_t state, uint32_t word, enum family family);
INLINE uint32_t crc_u16(uint32_t state, uint16_t word, enum family family);
INLINE uint32_t crc_u8(uint32_t state, uint8_t word, enum family family);

/* ---- The scans ----
 *
 * A `chunk` is CHUNK_BYTES bytes in the CPU's own order. Its header defines that size, and
 * CHUNK_ALIGNMENT, at which loads are fast. A comparison returns a chunk in which the elements that
 * pass are flagged, in any way that chunk_or and the two mask functions understand. */
#include CHUNK_PRIMITIVES

INLINE chunk chunk_load(const uint8_t *bytes); /* from any address */
INLINE chunk chunk_repeat8(uint8_t byte);
INLINE chunk chunk_repeat64(uint64_t word); /* the word's two halves are always the same */
INLINE chunk chunk_and(chunk a, chunk b);
INLINE chunk chunk_or(chunk a, chunk b);
INLINE chunk chunk_equal8(chunk a, chunk b);
INLINE chunk chunk_equal32(chunk a, chunk b);
INLINE chunk chunk_at_most8(chunk a, chunk b); /* unsigned */

/* A mask of the bytes that are flagged, or that aren't. It is 0 if there are none. */
INLINE uint64_t chunk_flagged(chunk flags);
INLINE uint64_t chunk_unflagged(chunk flags);

/* The offset of a byte of the first or of the last element in a mask that isn't 0. */
INLINE size_t mask_first(uint64_t mask);
INLINE size_t mask_last(uint64_t mask);

/* Runs when a scan returns, or hands its input to the next narrower scans. */
INLINE void chunk_leave(bool for_narrower);
// NOLINTEND(readability-redundant-declaration)

_Static_assert(sizeof(chunk) == CHUNK_BYTES && CHUNK_BYTES % 8 == 0 &&
                   CHUNK_BYTES % CHUNK_ALIGNMENT == 0,
               "a chunk is whole words");

#endif
