/* <hotloop/crc_inline.h>, built with the flag that turns it on where the target has one. */
#include "subject.h"

/* Counting the calls that reach the library shows what was inlined. */
#include <hotloop/crc.h>
static size_t library_calls;
#define hotloop_crc32c_raw(...) (library_calls++, hotloop_crc32c_raw(__VA_ARGS__))
#include <hotloop/crc_inline.h>

#define CHECK(size)                                                                                \
    ASSERT_SAME(hotloop_crc32c_inline(77, end - (size), size),                                     \
                expected(&built_in[CRC32C], 77, end - (size), size), "%d bytes", size)
#define CHECK_FOUR(size)                                                                           \
    CHECK(size);                                                                                   \
    CHECK((size) + 1);                                                                             \
    CHECK((size) + 2);                                                                             \
    CHECK((size) + 3)

Test(inline_form, small_sizes_make_no_call_and_the_rest_fall_back) {
    const struct guarded bytes = guarded_bytes(100);
    const uint8_t *end = bytes.end;
    CHECK_FOUR(0);
    CHECK_FOUR(4);
    CHECK_FOUR(8);
    CHECK_FOUR(20);
    CHECK_FOUR(HOTLOOP_INLINE_MAX - 3);
    for (volatile int unknown = 0; unknown < HOTLOOP_INLINE_MAX / 2; unknown++) {
        CHECK(unknown);
        ASSERT_SAME(hotloop_crc32c_inline(77, bytes.begin, (size_t)unknown),
                    expected(&built_in[CRC32C], 77, bytes.begin, (size_t)unknown), "%d", unknown);
    }
#if defined(__OPTIMIZE__) && UINTPTR_MAX > UINT32_MAX &&                                           \
    (defined(__SSE4_2__) || defined(__ARM_FEATURE_CRC32))
    cr_assert(library_calls == 0, "%zu calls were not inlined", library_calls);
#endif
    library_calls = 0;
    const volatile int unknown = HOTLOOP_INLINE_MAX / 2;
    CHECK(HOTLOOP_INLINE_MAX + 1);
    CHECK(unknown);
    cr_assert(library_calls == 2, "%zu calls fell back", library_calls);
}
