/* <hotloop/crc_inline.h> against the call that it saves. This file is built with the instruction.
 */
#include "calls.h"
#include "events.h"
#include "peers.h"

#include <hotloop/crc_inline.h>

/* clang-format off */
CALL_LOOP(inlined, uint32_t, ~hotloop_crc32c_raw_inline(~crc, data, size))
CALL_LOOP(called, uint32_t, ~hotloop_crc32c_raw(~crc, data, size))

static const struct contender field[] = {OURS("hotloop", inlined, NULL) PEER("the call", called)};
/* clang-format on */

void race_inline(void) {
    for (size_t trace = 0; trace < LENGTH(traces); trace++) {
        race_calls("inline", traces[trace], traced_calls(traces[trace]), field, LENGTH(field));
    }
    race_calls("inline", "random 1-32 chained", random_calls(1, 32, CHAINED), field, LENGTH(field));
}
