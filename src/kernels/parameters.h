/* What a CRC backend's file says of itself, before it includes kernels/crc_kernels.h.
 *
 * Its class is which of a carry-less multiplier and a CRC instruction it names: both, one or
 * neither, for which it says ONLY_TABLES. It must then set every parameter of that class. None has
 * a default, so a misspelled name stops the build. What the class lacks has stand-ins here, which
 * only let dead code compile. (ONLY_TABLES may go with ONLY_WORD_ROWS, for firmware.)
 *
 * kernels/contract says what each header of primitives must define. */
#ifndef HOTLOOP_KERNELS_PARAMETERS_H
#define HOTLOOP_KERNELS_PARAMETERS_H

#include "backend.h"
#include "kernels/thresholds.h"

/* ---- The multiplier ----
 *
 * BLOCK_PRIMITIVES   the header for `block`; or, where the integer registers multiply:
 * WORD_PRIMITIVES    the header for that product, and
 * LOAD_ALIGNMENT     1, or 8 if loads must be aligned. The tables then take an input's ragged ends.
 *
 * FOLD_WIDES         the wides that folding keeps: enough that no multiply waits for another
 * QUARTERS_FROM      the threshold from which inputs run in quarters, or 0 where memory keeps up
 *                    with one stream. Loads that must be aligned have none.
 */
#if defined(BLOCK_PRIMITIVES) && (defined(WORD_PRIMITIVES) || defined(LOAD_ALIGNMENT))
#error "BLOCK_PRIMITIVES goes with neither WORD_PRIMITIVES nor LOAD_ALIGNMENT"
#elif defined(WORD_PRIMITIVES) != defined(LOAD_ALIGNMENT)
#error "WORD_PRIMITIVES and LOAD_ALIGNMENT go together"
#elif defined(BLOCK_PRIMITIVES)
#define HAS_MULTIPLIER true
#define LOAD_ALIGNMENT 1
#elif defined(WORD_PRIMITIVES)
#define HAS_MULTIPLIER true
#define BLOCK_PRIMITIVES "kernels/plain/block.h"
#else
#define HAS_MULTIPLIER false
#define BLOCK_PRIMITIVES "kernels/plain/block.h"
#define WORD_PRIMITIVES "kernels/plain/word.h"
#define LOAD_ALIGNMENT 1
#endif

#if HAS_MULTIPLIER != defined(FOLD_WIDES)
#error "a multiplier and FOLD_WIDES go together"
#elif !HAS_MULTIPLIER
#define FOLD_WIDES 1
#endif

#if (HAS_MULTIPLIER && LOAD_ALIGNMENT == 1) != defined(QUARTERS_FROM)
#error "a multiplier that loads from any address and QUARTERS_FROM go together"
#elif !defined(QUARTERS_FROM)
#define QUARTERS_FROM QUARTERS_MIN
#endif

/* ---- Wider registers ----
 *
 * VEC_PRIMITIVES, VEC_BYTES     the header for `vec`, and its size. Without them it is a block.
 * WIDE_PRIMITIVES, WIDE_BYTES   the header for `wide`, and its size. Without them it is a vec.
 * WIDE_ALIGNMENT                for a wide of a whole cache line: the alignment at which loads are
 *                               fastest. Inputs from ALIGN_MIN up are brought to it.
 */
#if defined(VEC_PRIMITIVES) != defined(VEC_BYTES)
#error "VEC_PRIMITIVES and VEC_BYTES go together"
#elif !defined(VEC_BYTES)
#define VEC_PRIMITIVES "kernels/plain/vec.h"
#define VEC_BYTES 16
#endif

#if defined(WIDE_PRIMITIVES) != defined(WIDE_BYTES)
#error "WIDE_PRIMITIVES and WIDE_BYTES go together"
#elif !defined(WIDE_BYTES)
#define WIDE_PRIMITIVES "kernels/plain/wide.h"
#define WIDE_BYTES VEC_BYTES
#endif

#if (WIDE_BYTES >= 64) != defined(WIDE_ALIGNMENT)
#error "a wide of 64 bytes and WIDE_ALIGNMENT go together"
#elif !defined(WIDE_ALIGNMENT)
#define WIDE_ALIGNMENT 1
#endif

/* ---- XOR networks ----
 *
 * NETWORKS(USE)   a USE(name, xors, from) for each polynomial whose network beats the backend's own
 *                 method: its name in enum network, the id of the XOR kernels to run it on, and the
 *                 threshold from which it does
 * QUARTERS_BEAT_NETWORKS   true where quarters read memory so much faster that inputs beyond
 *                 NETWORK_MAX or CRC32_NETWORK_MAX should stay with them. Periods ignore it.
 *
 * READS_AHEAD     may be 1, on a core where it was measured to gain: see network.h
 *
 * A backend whose wides XOR well may run CRC-32's polynomial itself, and fold the remainder as it
 * comes. It names:
 *
 * FOLDED_NETWORK        one of the networks of constants/networks.h
 * FOLDED_NETWORK_FROM   its threshold
 * LANE_PRIMITIVES       the header for a `lane` as large as a wide
 */
#if defined(FOLDED_NETWORK) != defined(FOLDED_NETWORK_FROM) ||                                     \
    defined(FOLDED_NETWORK) != defined(LANE_PRIMITIVES)
#error "FOLDED_NETWORK, FOLDED_NETWORK_FROM and LANE_PRIMITIVES go together"
#endif

#define READS_AHEAD_ON(size) (IS_SET(READS_AHEAD) && (size) >= READ_AHEAD_MIN)

#if defined(NETWORKS) != defined(QUARTERS_BEAT_NETWORKS)
#error "NETWORKS and QUARTERS_BEAT_NETWORKS go together"
#elif !defined(NETWORKS)
#define NETWORKS(USE)
#define QUARTERS_BEAT_NETWORKS false
#endif

/* ---- The CRC instruction ----
 *
 * INSTRUCTION_PRIMITIVES   the header for crc_u64 and the narrower ones
 * SLOW_INSTRUCTION         may be 1, without fusion, where one must end before the next starts.
 *                          Streams then gain nothing, and NETWORKS takes its CRCs too.
 */
#ifdef INSTRUCTION_PRIMITIVES
#define HAS_INSTRUCTION true
#else
#define HAS_INSTRUCTION false
#define INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"
#endif

/* ---- Both ----
 *
 * FUSES   whether the two are fused. If the multiplier is much the slower they shouldn't be, and
 *         the instruction runs alone. If they are:
 *
 * UNIT_WIDES, RUN_WORDS   a unit of fusion: wides, and a run of words that takes equally long
 * FUSED_UNITS             the units in a stride: enough that no multiply waits for another
 * QUARTER_SHRINK          1, or by how much each quarter's unit must shrink for four to fit in the
 *                         registers
 * SMALL_RUN_WORDS         the run that goes with one vec, in short inputs and at the end of long
 *                         ones. With 0, short inputs are only weighed.
 * CHAINED_BLOCKS          in a batch, how many blocks the instruction takes at once, and
 * WEIGHED_BLOCKS          how many are weighed beside them; or, in place of both,
 * BATCHES_OF              the id of the kernels whose batches serve as well, which saves their size
 *
 * COPIES_OF may likewise name the kernels whose CRC that copies serves as well.
 */
#if (HAS_MULTIPLIER && HAS_INSTRUCTION) != defined(FUSES)
#error "a multiplier with an instruction and FUSES go together"
#elif !defined(FUSES)
#define FUSES false
#endif

#if !FUSES
#define UNIT_WIDES 1
#define RUN_WORDS 1
#define FUSED_UNITS 1
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 1
#endif

#if !FUSES || defined(BATCHES_OF)
#define CHAINED_BLOCKS 1
#define WEIGHED_BLOCKS 1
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
_Static_assert(LOAD_ALIGNMENT == 1 || !HAS_INSTRUCTION,
               "the instruction's methods load from any address");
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

#endif
