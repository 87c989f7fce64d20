/* A backend with a multiplier and CRC instructions: all the bodies, each of which opens with what
 * it needs from the including file. The order matters. */
/* clang-format off */
#include "generic/weigh.inc"
#include "generic/one_stream.inc"
#include "generic/reduce32.inc"
#include "generic/fold.inc"
#ifdef SPARSE_BESIDE_FOLD
#include "generic/fold_beside_sparse.inc"
#endif
#include "generic/streams.inc"
#include "generic/fused_short.inc"
