/* What SCAN_PRIMITIVES must define on chunks: CHUNK_ALIGNMENT, at which loads are fast, and these.
 * A comparison returns a chunk in which the elements that pass are flagged, in any way that
 * chunk_and, chunk_or and the mask functions understand. */
#ifndef HOTLOOP_KERNELS_CONTRACT_CHUNK_SCAN_H
#define HOTLOOP_KERNELS_CONTRACT_CHUNK_SCAN_H

#ifndef SCAN_PRIMITIVES
#error "the scans need SCAN_PRIMITIVES"
#endif

#include SCAN_PRIMITIVES

_Static_assert(CHUNK_BYTES % CHUNK_ALIGNMENT == 0, "a step must keep the alignment");

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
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

/* The same in a fixed form, which may cost more: bit n is set if byte n is flagged. */
INLINE uint64_t chunk_bits(chunk flags);

/* The offset of a byte of the first or of the last element in a mask that isn't 0. */
INLINE size_t mask_first(uint64_t mask);
INLINE size_t mask_last(uint64_t mask);

/* Runs when a scan returns, or hands its input to the next narrower scans. */
INLINE void scan_leave(bool for_narrower);
// NOLINTEND(readability-redundant-declaration)

#endif
