/* vpclmul512's loops for long inputs. */
#include "x86/instruction.h"
#include "x86/vec512.h"
#include "x86/x86.h"

/* A round is 8 cycles of multiplies on Sapphire Rapids, which leaves room for 6 crc32. */
#define FUSED_VECTORS 4
enum { FOLD_VECTORS = 4, STREAM_WORDS = 2 };

#include "generic/one_stream.inc"
#include "generic/weigh.inc"

#include "generic/fold.inc"
#include "generic/reduce32.inc"
#include "generic/streams.inc"

/* The bytes to take first, so that the vectors don't straddle cache lines. */
INLINE size_t head_of(const uint8_t *data, size_t size) {
    return size >= ALIGN_MIN ? bytes_to_align(data, VEC_BYTES) : 0;
}

uint64_t hotloop_fold_512(uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants) {
    const bool reflected = constants->reflected;
    const size_t head = head_of(data, size);
    if (head != 0) {
        const enum family family = reflected ? FAMILY_REFLECTED : FAMILY_UNREFLECTED;
        state = hotloop_backend_vpclmul512.update[family](state, data, head, constants);
    }
    return (reflected ? fold_reflected : fold_unreflected)(state, data + head, size - head,
                                                           constants);
}

uint32_t hotloop_streamed_512(uint32_t state, const uint8_t *data, size_t size) {
    const size_t head = head_of(data, size);
    return streamed(one_stream(state, data, head, true), data + head, size - head, true);
}
