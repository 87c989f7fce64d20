/* Uses every header, and starts without a C runtime. */
#include <hotloop/backend.h>
#include <hotloop/batch.h>
#include <hotloop/crc_inline.h>
#include <hotloop/model.h>
#include <hotloop/scan.h>

#include <stdio.h>
#include <stdlib.h>

void start(void) {
    static char zeros[100000];
    const hotloop_model *model = hotloop_model_crc32();
    const bool is_right = hotloop_crc32c_inline(0, "123456789", 9) == 0xe3069283 &&
                          hotloop_trimmed_size("padded      ", 12, ' ') == 6 &&
                          hotloop_model_update(model, 1, zeros, sizeof zeros) ==
                              hotloop_model_extend_zeros(model, 1, sizeof zeros);
    puts(hotloop_backend());
    exit(!is_right);
}
