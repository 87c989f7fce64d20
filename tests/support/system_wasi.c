/* WebAssembly has one process, and the only place that faults is the end of its memory. */
#include "system.h"

#include "resolver.h"

enum { WASM_PAGE = 65536 };

size_t page_size(void) {
    return 4096;
}

/* These bytes end the memory, until it next grows. */
uint8_t *map_zeros(size_t size) {
    const size_t pages = (size + WASM_PAGE - 1) / WASM_PAGE;
    const size_t first = __builtin_wasm_memory_grow(0, pages);
    return first != SIZE_MAX ? (uint8_t *)((first + pages) * WASM_PAGE - size) : NULL;
}

/* It can't fault, but a CRC that took it in would be wrong. */
bool forbid_page(uint8_t *page) {
    fill_bytes(page, 0xa5, page_size());
    return true;
}

/* The active row is all that a first call leaves behind. */
bool holds_in_a_new_process(bool (*check)(int), int argument) {
    hotloop_activate(NO_ROW);
    return check(argument);
}
