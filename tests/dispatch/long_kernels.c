/* A kernel may find that another row has been selected by the time that it jumps to the long ones.
 * So every row's must work, even where its own kernels never go there. */
#include "subject.h"

#include "api/model_layout.h"
#include "kernels/thresholds.h"

Test(long_kernels, serve_any_row) {
    const struct subject unreflected = subject_named("CRC-64/ECMA-182");
    const uint8_t *data = guarded_bytes(TUNED_MIN).begin;
    FOR_EACH_TUNING () {
        const size_t row = active_row();
#ifdef TARGET_IS_X86
        ASSERT_SAME(hotloop_long_crc32[row](5, data, TUNED_MIN),
                    expected(&built_in[CRC32], 5, data, TUNED_MIN), "%s", "CRC-32");
#endif
        ASSERT_SAME(hotloop_long_crc64[row](5, data, TUNED_MIN, &hotloop_constants_crc64_xz),
                    expected(&built_in[CRC64_XZ], 5, data, TUNED_MIN), "%s", "reflected");
        ASSERT_SAME(
            hotloop_long_update_unreflected[row](5, data, TUNED_MIN, unreflected.model->constants),
            expected(&unreflected, 5, data, TUNED_MIN), "%s", "unreflected");
    }
    hotloop_model_destroy(unreflected.model);
}
