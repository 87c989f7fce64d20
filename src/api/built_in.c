/* The built-in models. */
#include "api/model_layout.h"

/* All four are reflected, with init and xorout all ones. */
#define DEFINE_BUILT_IN(name, width, poly, its_family, its_word_tables)                            \
    static const hotloop_model name = {                                                            \
        .params = {width, poly, LOW_BITS(width), true, true, LOW_BITS(width)},                     \
        .family = (its_family),                                                                    \
        .constants = &hotloop_constants_##name,                                                    \
        .mask = LOW_BITS(width),                                                                   \
        .empty_state = LOW_BITS(width),                                                            \
        .word_tables = (its_word_tables)};                                                         \
    const hotloop_model *hotloop_model_##name(void) {                                              \
        return &(name);                                                                            \
    }

DEFINE_BUILT_IN(crc32c, 32, POLY_CRC32C, FAMILY_CRC32C, &hotloop_word_tables_crc32c)
DEFINE_BUILT_IN(crc32, 32, POLY_CRC32, FAMILY_CRC32, &hotloop_word_tables_crc32)
DEFINE_BUILT_IN(crc64_nvme, 64, POLY_CRC64_NVME, FAMILY_REFLECTED, NULL)
DEFINE_BUILT_IN(crc64_xz, 64, POLY_CRC64_XZ, FAMILY_REFLECTED, NULL)
