/* slice4 for any CPU: the compiler knows how to load a word from any address. */
#include "generic/loads.h"

enum { WORD_ALIGNMENT = 1 };

INLINE uint32_t load_word(const uint8_t *bytes) {
    return load_le32(bytes);
}

#include "generic/slice4_backend.inc"
