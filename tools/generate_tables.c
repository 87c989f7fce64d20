/* Prints src/constants/tables.c. The update_tables target runs it. */
#include "constants/constants.h"

#include <inttypes.h>
#include <stdio.h>

static void print_arrays(const char *field, const void *table, size_t bytes, size_t columns) {
    const uint64_t *values = table;
    printf("%s = {\n", field);
    for (size_t array = 0; array < bytes / sizeof *values / columns; array++) {
        printf("{");
        for (size_t column = 0; column < columns; column++) {
            printf("%s0x%" PRIx64 ",", column % 8 == 0 ? "\n" : "", *values++);
        }
        printf("},\n");
    }
    printf("},\n");
}

static void begin_object(const char *type, const char *kind, const char *name) {
    printf("\n%s hotloop_%s_%s = {\n", type, kind, name);
}

static void end_object(void) {
    printf("};\n");
}

static void print_tables32(const char *name, const struct tables64 *tables) {
    begin_object("const struct tables32", "word_tables", name);
    print_arrays(".table", &tables->table[WORD_TABLES], sizeof tables->table / 2, 256);
    end_object();
    begin_object("const struct tables32", "braid_tables", name);
    print_arrays(".table", &tables->table[BRAID_TABLES], sizeof tables->table / 2, 256);
    end_object();
}

static void print_constants(const char *name, unsigned width, uint64_t poly) {
    struct constants constants;
    struct tables64 tables;
    hotloop_derive_constants(&constants, &tables, width, poly, true);
    if (width > 32) {
        begin_object("const struct tables64", "tables", name);
        print_arrays(".table", tables.table, sizeof tables.table, 256);
        end_object();
    } else {
        print_tables32(name, &tables);
    }
    begin_object("_Alignas(64) const struct constants", "constants", name);
    print_arrays(".near", constants.near, sizeof constants.near, NEAR_COLUMNS);
    printf(".quotient = 0x%" PRIx64 ",\n.divisor = 0x%" PRIx64 ",\n", constants.quotient,
           constants.divisor);
    printf(".constant_term = 0x%" PRIx64 ",\n.poly = 0x%" PRIx64 ",\n.reflected = true,\n",
           constants.constant_term, constants.poly);
    printf(".network = %d,\n.period = %zu,\n", (int)constants.network, constants.period);
    print_arrays(".forward.by_digit", &constants.forward, sizeof constants.forward, 16);
    print_arrays(".backward.by_digit", &constants.backward, sizeof constants.backward, 16);
    if (width > 32) {
        printf(".tables = &hotloop_tables_%s,\n", name);
    }
    end_object();
}

/* PostgreSQL runs the reflected CRC-32 table in a most-significant-first loop. In message order
 * that is the usual loop with each entry byte-swapped. */
static void print_pg_legacy(void) {
    struct constants crc32;
    struct tables64 tables;
    hotloop_derive_constants(&crc32, &tables, 32, POLY_CRC32, true);
    for (size_t byte = 0; byte < 256; byte++) {
        tables.table[WORD_TABLES][byte] = byte_swap32((uint32_t)tables.table[WORD_TABLES][byte]);
    }
    hotloop_derive_slicing(&tables);
    print_tables32("pg_legacy", &tables);
}

static void print_array32(const char *field, const uint32_t *values, size_t count) {
    printf("%s = {", field);
    for (size_t index = 0; index < count; index++) {
        printf("%s0x%" PRIx32 ",", index % 8 == 0 ? "\n" : "", values[index]);
    }
    printf("},\n");
}

static void print_merge(const char *name, uint64_t poly) {
    struct merge_powers powers;
    hotloop_derive_merge(&powers, poly);
    begin_object("const struct merge_powers", "merge", name);
    print_array32(".low", powers.low, MERGE_LOW);
    print_array32(".high", powers.high, MERGE_HIGH);
    end_object();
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
