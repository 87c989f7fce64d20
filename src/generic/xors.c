/* The XOR methods on the registers that every CPU of the target has: 16-byte vectors, or words. */
#include "generic/xors.h"
#include "architecture.h"

#if !SAVES_SPACE
#define LANE_PRIMITIVES "kernels/plain/lane.h"
#define LANE_BYTES BASELINE_LANE_BYTES
#define LANE_REGISTER BASELINE_LANE_REGISTER

#include "kernels/xor_kernels.h"

EACH_BASELINE_SHORTENER(DEFINE_SHORTENER)
DEFINE_PERIODIC_SHORTENER(baseline)
#endif
