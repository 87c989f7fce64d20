/* The layout of hotloop_byteset's opaque words. */
#ifndef HOTLOOP_BYTESET_H
#define HOTLOOP_BYTESET_H

#include <hotloop/scan.h>

/* The members come first, padded with repeats. They and the bound fill every byte of a word. */
enum { BYTESET_BELOW = HOTLOOP_BYTESET_MAX, BYTESET_IS_EMPTY };

#define EVERY_BYTE (UINT64_MAX / 0xff)

#endif
