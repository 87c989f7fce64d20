/* Prints src/constants/tables.c. The update_tables target runs it. */
#include "constants/constants.h"

#include <inttypes.h>
#include <stdio.h>

static void print_rows(const char *field, const void *table, size_t bytes, size_t columns) {
    const uint64_t *values = table;
    printf("%s = {\n", field);
    for (size_t row = 0; row < bytes / sizeof *values / columns; row++) {
        printf("{");
        for (size_t column = 0; column < columns; column++) {
            printf("%s0x%" PRIx64 ",", column % 8 == 0 ? "\n" : "", *values++);
        }
        printf("},\n");
    }
    printf("},\n");
}

static void print_tables(const char *name, const struct wide_tables *tables, bool wide) {
    printf("\n%s_tables hotloop_tables_%s = {\n",
           wide ? "static const struct wide" : "const struct narrow", name);
    print_rows(".rows", tables->rows, sizeof tables->rows, 256);
    printf("};\n");
}

static void print_constants(const char *name, unsigned width, uint64_t poly) {
    struct constants constants;
    struct wide_tables tables;
    hotloop_derive_constants(&constants, &tables, width, poly, true);
    print_tables(name, &tables, width > 32);
    printf("\n_Alignas(64) const struct constants hotloop_constants_%s = {\n", name);
    print_rows(".near", constants.near, sizeof constants.near, NEAR_COLUMNS);
    printf(".quotient = 0x%" PRIx64 ",\n.divisor = 0x%" PRIx64 ",\n", constants.quotient,
           constants.divisor);
    printf(".constant_term = 0x%" PRIx64 ",\n.poly = 0x%" PRIx64 ",\n.reflected = true,\n",
           constants.constant_term, constants.poly);
    printf(".network = %d,\n.period = %zu,\n", (int)constants.network, constants.period);
    print_rows(".forward.by_digit", &constants.forward, sizeof constants.forward, 16);
    print_rows(".backward.by_digit", &constants.backward, sizeof constants.backward, 16);
    if (width > 32) {
        printf(".tables = &hotloop_tables_%s,\n", name);
    }
    printf("};\n");
}

/* PostgreSQL runs the reflected CRC-32 table in a most-significant-first loop. In message order
 * that is the usual loop with each entry byte-swapped. */
static void print_pg_legacy(void) {
    struct constants crc32;
    struct wide_tables tables;
    hotloop_derive_constants(&crc32, &tables, 32, POLY_CRC32, true);
    for (size_t byte = 0; byte < 256; byte++) {
        tables.rows[WORD_ROWS][byte] = byte_swap32((uint32_t)tables.rows[WORD_ROWS][byte]);
    }
    hotloop_derive_slicing(&tables);
    print_tables("pg_legacy", &tables, false);
}

static void print_row32(const char *field, const uint32_t *values, size_t count) {
    printf("%s = {", field);
    for (size_t index = 0; index < count; index++) {
        printf("%s0x%" PRIx32 ",", index % 8 == 0 ? "\n" : "", values[index]);
    }
    printf("},\n");
}

static void print_merge(const char *name, uint64_t poly) {
    struct merge_powers powers;
    hotloop_derive_merge(&powers, poly);
    printf("\nconst struct merge_powers hotloop_merge_%s = {\n", name);
    print_row32(".low", powers.low, MERGE_LOW);
    print_row32(".high", powers.high, MERGE_HIGH);
    printf("};\n");
}

int main(void) {
    printf("/* Printed by tools/generate_tables.c; "
           "build the update_tables target to change it. */\n"
           "/* clang-format off */\n#include \"constants/constants.h\"\n");
    print_constants("crc32c", 32, POLY_CRC32C);
    print_constants("crc32", 32, POLY_CRC32);
    print_constants("crc64_nvme", 64, POLY_CRC64_NVME);
    print_constants("crc64_xz", 64, POLY_CRC64_XZ);
    print_pg_legacy();
    print_merge("crc32c", POLY_CRC32C);
    print_merge("crc32", POLY_CRC32);
    return fflush(stdout) != 0 || ferror(stdout);
}
