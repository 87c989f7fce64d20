/* Between start.c and a test program. */
#ifndef TESTS_FIRMWARE_H
#define TESTS_FIRMWARE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool passes(void);
void print(const char *text);

#endif
