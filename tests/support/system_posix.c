#include "system.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

uint8_t *map_zeros(size_t size) {
    const size_t page = page_size();
    uint8_t *pages =
        mmap(NULL, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + page, size, PROT_READ | PROT_WRITE) != 0) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    if (size > 1 << 30) {
        (void)madvise(pages + page, size, MADV_HUGEPAGE);
    }
#endif
    return pages + page;
}

bool forbid_page(uint8_t *page) {
    return mprotect(page, page_size(), PROT_NONE) == 0;
}

bool holds_in_a_new_process(bool (*check)(int), int argument) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(!check(argument));
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
