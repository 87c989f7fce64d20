/* A CRC as text: hexadecimal, or base64 of its big-endian bytes. */
#ifndef CLI_DIGEST_H
#define CLI_DIGEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DIGEST_TEXT_MAX = 17 };

void digest_to_base64(uint64_t crc, uint32_t width, char text[DIGEST_TEXT_MAX]);

/* These accept only a full-length digest that fits the width. */
bool digest_from_hex(const char *text, size_t length, uint32_t width, uint64_t *crc);
bool digest_from_base64(const char *text, size_t length, uint32_t width, uint64_t *crc);

#endif
