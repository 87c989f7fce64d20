/* A `chunk` is a whole register of CHUNK_BYTES bytes, in the order of their addresses. The scans
 * compare chunks, and the XOR methods add them. */
#ifndef HOTLOOP_KERNELS_CHUNK_H
#define HOTLOOP_KERNELS_CHUNK_H

#include "target.h"

/* Primitives may name the CHUNK_TYPE that their intrinsics or their comparisons take. */
#if !defined(CHUNK_BYTES)
#error "chunks need CHUNK_BYTES"
#elif defined(CHUNK_TYPE)
typedef CHUNK_TYPE chunk;
#elif CHUNK_BYTES == 8
typedef uint64_t chunk;
#else
typedef uint64_t chunk VECTOR_OF(CHUNK_BYTES);
#endif

_Static_assert(sizeof(chunk) == CHUNK_BYTES, "CHUNK_BYTES must be the size of a chunk");
_Static_assert(CHUNK_BYTES >= 8 && CHUNK_BYTES <= 64 && (CHUNK_BYTES & (CHUNK_BYTES - 1)) == 0,
               "a chunk is 1, 2, 4 or 8 words");

#endif
