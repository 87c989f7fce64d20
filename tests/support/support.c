#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

bool select_rank(size_t rank) {
    const char *name = hotloop_backend_at(rank);
    cr_assert(name != NULL || rank > 0, "there are no backends");
    cr_assert(hotloop_backend_select(name) == HOTLOOP_OK, "backend %zu is refused", rank);
    return name != NULL;
}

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
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), size = (at_least + page - 1) / page * page;
    uint8_t *pages = mmap(NULL, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cr_assert(pages != MAP_FAILED && mprotect(pages + page, size, PROT_READ | PROT_WRITE) == 0,
              "cannot map %zu bytes", size);
    for (size_t at = 0; at < size; at++) {
        pages[page + at] = (uint8_t)random_word();
    }
    return (struct guarded){pages + page, pages + page + size};
}

size_t cases(size_t all) {
    return getenv("HOTLOOP_TEST_FEWER") != NULL ? (all + 9) / 10 : all;
}

void record_backends(void) {
    const char *path = getenv("HOTLOOP_TEST_LEDGER"), *how = getenv("HOTLOOP_TEST_HOW");
    if (path == NULL || how == NULL) {
        return;
    }
    FILE *ledger = fopen(path, "a");
    cr_assert(ledger != NULL, "cannot open %s", path);
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        fprintf(ledger, "%s\t%s\n", hotloop_backend_at(rank), how);
    }
    cr_assert(fclose(ledger) == 0, "cannot write %s", path);
}
