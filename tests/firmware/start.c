/* All that a test program has in place of a C library. QEMU takes its calls by Arm's semihosting.
 */
#include "firmware.h"

enum { WRITE_TEXT = 0x04, EXIT = 0x18, EXIT_SUCCEEDED = 0x20026, EXIT_FAILED = 0x20023 };

static void ask_host(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text) {
    ask_host(WRITE_TEXT, (uintptr_t)text);
}

void start(void) {
    ask_host(EXIT, passes() ? EXIT_SUCCEEDED : EXIT_FAILED);
}

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t at = 0; at < size; at++) {
        ((uint8_t *)to)[at] = ((const uint8_t *)from)[at];
    }
    return to;
}

void *memset(void *to, int byte, size_t size) {
    for (size_t at = 0; at < size; at++) {
        ((uint8_t *)to)[at] = (uint8_t)byte;
    }
    return to;
}
