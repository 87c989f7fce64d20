/* Seeded data, guarded memory and a loop over the backends. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <criterion/criterion.h>
#include <hotloop/backend.h>
#include <inttypes.h>
#include <stdbool.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Runs the following statement once with each backend of this CPU selected. */
#define FOR_EACH_BACKEND() for (size_t backend_rank = 0; select_rank(backend_rank); backend_rank++)
bool select_rank(size_t rank);

/* The arguments after the values describe the case, as for printf. */
#define ASSERT_SAME(actual, expected, format, ...)                                                 \
    do {                                                                                           \
        const uint64_t actual_value = (actual), expected_value = (expected);                       \
        if (actual_value != expected_value) {                                                      \
            cr_assert(false, "%s on %s: 0x%" PRIx64 ", not 0x%" PRIx64 ": " format, #actual,       \
                      hotloop_backend(), actual_value, expected_value, __VA_ARGS__);               \
        }                                                                                          \
    } while (0)

/* The same sequence in every run. */
uint64_t random_word(void);
size_t random_below(size_t bound);

/* Random bytes between two pages that fault when touched. They last until the test ends. */
struct guarded {
    uint8_t *begin, *end;
};
struct guarded guarded_bytes(size_t at_least);

/* `all` cases, or a tenth of them under an emulator, a sanitizer or -O0. */
size_t cases(size_t all);

/* Tells scripts/test which backends a test has just executed, for its closing table. */
void record_backends(void);

#endif
