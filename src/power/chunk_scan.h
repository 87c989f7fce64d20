/* The scans' primitives on POWER8. */
#ifndef HOTLOOP_POWER_CHUNK_SCAN_H
#define HOTLOOP_POWER_CHUNK_SCAN_H

#include "kernels/plain/vector_scan.h"
#include "power/load.h"

INLINE chunk chunk_load(const uint8_t *bytes) {
    return (chunk)load_native(bytes);
}

/* vbpermq gathers 16 bits of a register, which it numbers from the most significant, into the
 * register's high half. The first that it picks becomes bit 15. A little-endian
 * load reverses both the flags and the picks, so one list serves both byte orders. */
INLINE uint64_t chunk_flagged(chunk flags) {
    const chunk picks = {120, 112, 104, 96, 88, 80, 72, 64, 56, 48, 40, 32, 24, 16, 8, 0};
    chunk_of_64 gathered;
    __asm__("vbpermq %0, %1, %2" : "=v"(gathered) : "v"(flags), "v"(picks));
    return gathered[!IS_BIG_ENDIAN];
}

#include "kernels/plain/bit_masks.h"

#endif
