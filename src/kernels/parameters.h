/* What a CRC backend's file says of itself, before it includes kernels/crc_kernels.h.
 *
 * Its class is which of a carry-less multiplier and a CRC instruction it names: both, one or
 * neither, for which it says ONLY_TABLES. It must then set every parameter of that class. None has
 * a default, so a misspelled name stops the build. What the class lacks has stand-ins here, which
 * only let dead code compile. (ONLY_TABLES may go with ONLY_WORD_TABLES, for firmware.)
 *
 * kernels/contract says what each header of primitives must define. */
#ifndef HOTLOOP_KERNELS_PARAMETERS_H
#define HOTLOOP_KERNELS_PARAMETERS_H

#include "backend.h"
#include "kernels/thresholds.h"

/* ---- The multiplier ----
 *
 * LANE_PRIMITIVES    the header for `lane`; or, where the integer registers multiply:
 * WORD_PRIMITIVES    the header for that product, and
 * LOAD_ALIGNMENT     1, or 8 if loads must be aligned. The tables then take an input's ragged ends.
 *
 * FOLD_WIDES         the wides that folding keeps: enough that no multiply waits for another
 *
 * IS_TUNED           1 if the lines of tunings.h say which loops take inputs from TUNED_MIN up.
 *                    Otherwise those are folded, or go as LONG_LOOPS says.
 */
#if defined(LANE_PRIMITIVES) && (defined(WORD_PRIMITIVES) || defined(LOAD_ALIGNMENT))
#error "LANE_PRIMITIVES goes with neither WORD_PRIMITIVES nor LOAD_ALIGNMENT"
#elif defined(WORD_PRIMITIVES) != defined(LOAD_ALIGNMENT)
#error "WORD_PRIMITIVES and LOAD_ALIGNMENT go together"
#elif defined(LANE_PRIMITIVES)
#define HAS_MULTIPLIER true
#define LOAD_ALIGNMENT 1
#elif defined(WORD_PRIMITIVES)
#define HAS_MULTIPLIER true
#define LANE_PRIMITIVES "kernels/plain/lane.h"
#else
#define HAS_MULTIPLIER false
#define LANE_PRIMITIVES "kernels/plain/lane.h"
#define WORD_PRIMITIVES "kernels/plain/word.h"
#define LOAD_ALIGNMENT 1
#endif

#if HAS_MULTIPLIER != defined(FOLD_WIDES)
#error "a multiplier and FOLD_WIDES go together"
#elif !HAS_MULTIPLIER
#define FOLD_WIDES 1
#endif

/* ---- Wider registers ----
 *
 * VEC_PRIMITIVES, VEC_BYTES     the header for `vec`, and its size. Without them it is a lane.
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
 * A backend with only tables names:
 *
 * NETWORKS(USE)     a USE(name, xors, from) for each polynomial whose network beats them: its
 *                   name in enum network, the id of its XOR kernels, and its threshold
 *
 * One with a multiplier may offer networks to its tunings:
 *
 * SHORTENERS        the id of its XOR kernels
 * LONG_LOOPS        without tunings: the last six ladders of a tuning's line
 *
 * In place of some shorteners it may run networks itself, and fold the remainder as it comes:
 *
 * RING_REGISTERS    16, with which it runs CRC-32's; or 32, for the 16-bit ones too
 * XOR_PRIMITIVES    the header for their `chunk`, and
 * CHUNK_BYTES       its size, which is whole wides
 */
#if defined(RING_REGISTERS) != defined(XOR_PRIMITIVES) ||                                          \
    defined(RING_REGISTERS) != defined(CHUNK_BYTES)
#error "RING_REGISTERS, XOR_PRIMITIVES and CHUNK_BYTES go together"
#elif defined(RING_REGISTERS) &&                                                                   \
    (!defined(SHORTENERS) || (RING_REGISTERS != 16 && RING_REGISTERS != 32))
#error "RING_REGISTERS is 16 or 32, and needs SHORTENERS for the other networks"
#elif (defined(SHORTENERS) && !defined(IS_TUNED)) != defined(LONG_LOOPS)
#error "without tunings, SHORTENERS and LONG_LOOPS go together"
#elif defined(NETWORKS) && HAS_MULTIPLIER
#error "NETWORKS is for a backend with only tables"
#elif IS_SET(ONLY_TABLES) != defined(NETWORKS) + IS_SET(ONLY_WORD_TABLES)
#error "ONLY_TABLES goes with one of NETWORKS and ONLY_WORD_TABLES"
#elif !defined(NETWORKS)
#define NETWORKS(USE)
#endif

#ifndef RING_REGISTERS
#define RING_REGISTERS 0
#endif

/* ---- The CRC instruction ----
 *
 * INSTRUCTION_PRIMITIVES   the header for crc_u64 and the narrower ones
 */
#ifdef INSTRUCTION_PRIMITIVES
#define HAS_INSTRUCTION true
#else
#define HAS_INSTRUCTION false
#define INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"
#endif

/* ---- Both ----
 *
 * QUARTER_WIDES   how many wides each of four fused quarters may keep in the registers
 */
#if (HAS_MULTIPLIER && HAS_INSTRUCTION) != defined(QUARTER_WIDES)
#error "a multiplier with an instruction and QUARTER_WIDES go together"
#elif !defined(QUARTER_WIDES)
#define QUARTER_WIDES 1
#endif

enum {
    LANE_BYTES = 16,
    FOLD_STRIDE = FOLD_WIDES * WIDE_BYTES,
    WIDES_MAX = 16,
    MIXED_GROUP_MAX = 2 * GROUP,
};

/* ---- Their limits ---- */

#define LIMIT(small, large, reason) _Static_assert((int)(small) <= (int)(large), reason)

_Static_assert(VEC_BYTES == 16 || VEC_BYTES == 32 || VEC_BYTES == 64, "a vec is 1, 2 or 4 lanes");
_Static_assert(WIDE_BYTES >= VEC_BYTES && WIDE_BYTES % VEC_BYTES == 0, "a wide is whole vecs");
_Static_assert(LOAD_ALIGNMENT == 1 || LOAD_ALIGNMENT == 8, "LOAD_ALIGNMENT is 1 or 8");
_Static_assert(WIDE_ALIGNMENT == 1 || (WIDE_ALIGNMENT == WIDE_BYTES && LOAD_ALIGNMENT == 1),
               "WIDE_ALIGNMENT is 1, or WIDE_BYTES where loads may be misaligned");
_Static_assert(LOAD_ALIGNMENT == 1 || !HAS_INSTRUCTION,
               "the instruction's methods load from any address");
LIMIT(1, FOLD_WIDES, "a loop needs work");
LIMIT(FOLD_WIDES, WIDES_MAX, "too many accumulators");
LIMIT(4 * QUARTER_WIDES, WIDES_MAX, "too many accumulators");
LIMIT(FOLD_STRIDE, WEIGH_MAX, "an input too long to weigh must fill the accumulators");
LIMIT(FOLD_STRIDE + 1, LOAD_ALIGNMENT == 1 ? INT32_MAX : ALIGNED_FOLD_MIN - 14,
      "the aligned middle of an input must exceed the accumulators");
LIMIT(2 * FOLD_STRIDE, NEAR_MAX, "the accumulators and the bytes after them are weighed together");
LIMIT(WEIGH_MAX, NEAR_MAX, "every word that is weighed needs its constant");

#endif
