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

Test(inline_form, small_constants_make_no_call_and_the_rest_fall_back) {
    const uint8_t *end = guarded_bytes(100).end;
    CHECK_FOUR(0);
    CHECK_FOUR(4);
    CHECK_FOUR(8);
    CHECK_FOUR(20);
    CHECK_FOUR(HOTLOOP_INLINE_MAX - 3);
#if defined(__OPTIMIZE__) && (defined(__SSE4_2__) || defined(__ARM_FEATURE_CRC32))
    cr_assert(library_calls == 0, "%zu calls were not inlined", library_calls);
#endif
    library_calls = 0;
    const volatile int unknown = 20;
    CHECK(HOTLOOP_INLINE_MAX + 1);
    CHECK(unknown);
    cr_assert(library_calls == 2, "%zu calls fell back", library_calls);
}
