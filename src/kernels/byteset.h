/* The layout of hotloop_byteset's opaque words. */
#ifndef HOTLOOP_BYTESET_H
#define HOTLOOP_BYTESET_H

#include <hotloop/scan.h>

/* The members come first, padded with repeats, then the largest byte under the bound. Each fills
 * every byte of a word. */
enum { BYTESET_AT_MOST = HOTLOOP_BYTESET_MAX, BYTESET_SHAPE };

/* What a scan has to compare. Most sets are FEW: two to four members, and no bound. */
enum { BYTESET_FEW_MAX = 4 };
enum byteset_shape { BYTESET_FEW, BYTESET_ONE, BYTESET_FULL, BYTESET_BOUNDED, BYTESET_EMPTY };

#define EVERY_BYTE (UINT64_MAX / 0xff)

#endif
