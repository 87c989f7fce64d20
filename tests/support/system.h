/* What the tests need of the operating system. */
#ifndef TESTS_SYSTEM_H
#define TESTS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

size_t page_size(void);

/* Zero pages between two that fault when touched, or NULL. They take no memory until written. */
uint8_t *map_zeros(size_t size);

/* Makes one of those pages fault too. */
bool forbid_page(uint8_t *page);

/* Whether check(argument) holds in a process of its own. The test must do nothing else first. */
bool holds_in_a_new_process(bool (*check)(int), int argument);

#endif
