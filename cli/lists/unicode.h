/* The encodings that lists come in. */
#ifndef CLI_UNICODE_H
#define CLI_UNICODE_H

#include "text.h"

enum encoding { BYTES, UTF16_LE, UTF16_BE };

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_BITS = 0x3ff };

/* Writes a code point, and returns how many bytes it took. */
size_t utf8_put(char to[4], int character);

/* Adds UTF-8 text in that encoding. For UTF-16 it must be valid. */
void add_encoded(struct string *string, struct text text, enum encoding encoding);

bool is_utf8(const char *text);
bool is_ascii(const char *text);

/* What all spellings of a name share, to be freed. It ignores case and Unicode's normal forms, and
 * reads what isn't UTF-8 as Windows-1252. */
char *spelling_key(const char *name);

/* False in a build without utf8proc, whose keys ignore only the case of ASCII letters. */
bool knows_all_spellings(void);

#endif
