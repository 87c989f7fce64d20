/* vpclmul512's loops for long inputs. */
#include "x86/instruction.h"
#include "x86/vec512.h"
#include "x86/x86.h"

/* A round's multiplies take 16 cycles on Zen 4, room for 15 crc32; on Sapphire Rapids 8, room for
 * 6. */
#define FUSED_VECTORS 4
#define FAST_STREAM_WORDS 2
enum { FOLD_VECTORS = 4, STREAM_WORDS = 5 };

#include "generic/one_stream.inc"
#include "generic/weigh.inc"

#include "generic/fold.inc"
#include "generic/reduce32.inc"
#include "generic/streams.inc"

/* The bytes to take first, so that the vectors don't straddle cache lines: none, or enough to
 * weigh. */
INLINE size_t head_of(const uint8_t *data, size_t size) {
    const size_t odd = bytes_to_align(data, VEC_BYTES);
    return size >= ALIGN_MIN && odd != 0 ? VEC_BYTES + odd : 0;
}

uint64_t hotloop_fold_512(uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants) {
    const bool reflected = constants->reflected;
    const size_t head = head_of(data, size);
    if (head != 0) {
        state =
            reduce(weigh_vectors(state, data, head, constants, reflected), constants, reflected);
    }
    return fold_long(state, data + head, size - head, constants, reflected);
}

uint32_t hotloop_streamed_512(uint32_t state, const uint8_t *data, size_t size) {
    const size_t head = head_of(data, size);
    if (head != 0) {
        state = reduce32(weigh_vectors(state, data, head, constants32(true), true), true);
    }
    return streamed(state, data + head, size - head, true);
}

uint32_t hotloop_copy_512(uint32_t state, const uint8_t *data, size_t size, uint8_t *copy) {
    return copy_span(state, data, size, copy);
}
