#include "support.h"

#include "each_threshold.h"
#include "kernels/thresholds.h"

#include <stdlib.h>
#include <string.h>

/* Marsaglia's xorshift, with a multiplication so that the data isn't linear as CRCs are. */
uint64_t random_word(void) {
    static uint64_t state = 20261225;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state * UINT64_C(0x9e3779b97f4a7c15) ^ state >> 32;
}

size_t random_below(size_t bound) {
    return (size_t)(random_word() % bound);
}

struct guarded guarded_bytes(size_t at_least) {
    const size_t page = page_size(), size = (at_least + page - 1) / page * page;
    uint8_t *pages = map_zeros(size);
    cr_assert(pages != NULL, "cannot map %zu bytes", size);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        const uint64_t word = random_word();
        memcpy(pages + at, &word, sizeof word);
    }
    return (struct guarded){pages, pages + size};
}

bool is_listed(const char *name) {
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        if (strcmp(hotloop_backend_at(rank), name) == 0) {
            return true;
        }
    }
    return false;
}

bool select_next_backend(size_t *rank) {
    const char *name = hotloop_backend_at((*rank)++);
    cr_assert(hotloop_backend_select(name) == HOTLOOP_OK, "backend %zu is refused", *rank);
    return name != NULL;
}

bool is_best_in_use(void) {
    return strcmp(hotloop_backend(), hotloop_backend_at(0)) == 0;
}

bool is_of_backend(const char *tuning, const char *backend) {
    return strncmp(tuning, backend, strlen(backend)) == 0 && tuning[strlen(backend)] == '/';
}

size_t cases(size_t all) {
    return getenv("HOTLOOP_TEST_FEWER") != NULL ? (all + 9) / 10 : all;
}

static const size_t all_thresholds[] = {EACH_THRESHOLD};

size_t threshold_at(size_t index) {
    for (size_t at = 0; at < LENGTH(all_thresholds); at++) {
        size_t first = 0;
        while (all_thresholds[first] != all_thresholds[at]) {
            first++;
        }
        if (first == at && index-- == 0) {
            return all_thresholds[at];
        }
    }
    return 0;
}

size_t longest_tested(void) {
    const char *limit = getenv("HOTLOOP_TEST_LONGEST");
    if (limit != NULL) {
        return strtoul(limit, NULL, 10);
    }
    size_t largest = 0;
    for (size_t index = 0; index < LENGTH(all_thresholds); index++) {
        largest = all_thresholds[index] > largest ? all_thresholds[index] : largest;
    }
    return largest;
}

void *exact_copy(const void *data, size_t size, size_t offset) {
    uint8_t *allocation = malloc(offset + size + (offset + size == 0));
    cr_assert(allocation != NULL, "cannot allocate %zu bytes", size);
    memcpy(allocation + offset, data, size);
    return allocation;
}
