/* Seeded data, guarded memory and a loop over the backends. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "system.h"

#include <criterion/criterion.h>
#include <hotloop/backend.h>
#include <inttypes.h>
#include <stdbool.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Runs the following statement once with each tuning of each backend that this CPU can run, and
 * then with the best selected again. */
#define FOR_EACH_TUNING() for (size_t tuning_cursor = 0; select_next_tuning(&tuning_cursor);)
bool select_next_tuning(size_t *cursor);

/* The same with only the first tuning of each backend, which between them have every scan. */
#define FOR_EACH_BACKEND() for (size_t backend_rank = 0; select_next_backend(&backend_rank);)
bool select_next_backend(size_t *rank);

/* Our own probe must find what cpu_features does. It fails in a build that can't show both. */
void check_probes_agree(void);
bool has_two_probes(void);

/* Whether hotloop_backend_at has that name. */
bool is_listed(const char *name);

bool is_best_in_use(void);

/* Whether "backend/tuning" has that backend. */
bool is_of_backend(const char *tuning, const char *backend);

/* The arguments after the values describe the case, as for printf. */
#define ASSERT_SAME(actual, expected, format, ...)                                                 \
    do {                                                                                           \
        const uint64_t actual_value = (actual), expected_value = (expected);                       \
        if (actual_value != expected_value) {                                                      \
            cr_assert(false, "%s on %s: 0x%" PRIx64 ", not 0x%" PRIx64 ": " format, #actual,       \
                      hotloop_backend_tuning(), actual_value, expected_value, __VA_ARGS__);        \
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

/* An allocation that ends with a copy of data, `offset` bytes in. Under ASan it catches a read just
 * past an end that isn't aligned, which no guard page can. */
void *exact_copy(const void *data, size_t size, size_t offset);

/* The sizes in src/kernels/thresholds.h and in the target's tunings, each once. After the last
 * comes 0. */
size_t threshold_at(size_t index);

/* The largest of them, unless a backend is too slow for that under an emulator. */
size_t longest_tested(void);

/* `all` cases, or a tenth of them under an emulator, a sanitizer or -O0. */
size_t cases(size_t all);

/* Tells scripts/test which backends a test has just executed, for its closing table. */
void record_backends(void);

#endif
