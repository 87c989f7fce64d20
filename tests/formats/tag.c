#include "lines.h"

Test(tag, reads) {
    const struct dialect *dialect = new_dialect();
    reads_as(dialect, "CRC-32C (a) = e3069283", &tag_format, "a", "CRC-32C ", 0xe3069283);
    reads_as(dialect, " crc32b(f (1) = 2)=y/Q5Jg== ", &tag_format, "f (1) = 2", "CRC-32 ",
             0xcbf43926);
    reads_as(dialect, "\\CRC32 (a\\nb) = CBF43926", &tag_format, "a\nb", "CRC-32 ", 0xcbf43926);
    reads_as(dialect, "CRC64 (a) = 995dc9bbdf1939fa", &tag_format, "a",
             "CRC-64/ECMA-182 CRC-64/NVME CRC-64/XZ ", 0x995dc9bbdf1939fa);
    cr_assert(is_read_by(dialect, "CRC32 (a) = 0", &tag_format), "its shape leaves no doubt");
    cr_assert(!is_read_by(dialect, "MD5 (a) = 25f9e794", &tag_format), "MD5 is no CRC");
    cr_assert(!is_read_by(dialect, "MD5 (a) = 25f9e794", &sfv_format), "nor is that SFV");
}

Test(tag, digits_are_hex_if_they_can_be) {
    struct dialect *dialect = new_dialect();
    dialect->numbers = NUMBERS_DECIMAL;
    reads_as(dialect, "CRC-32 (a) = 12345678", &tag_format, "a", "CRC-32 ", 0x12345678);
    reads_as(dialect, "CRC-32 (a) = 3421780262", &tag_format, "a", "CRC-32 ", 0xcbf43926);
}

Test(tag, exact) {
    struct dialect *dialect = new_dialect();
    dialect->is_exact = true;
    reads_as(dialect, "CRC64 (a) = 6c40df5f0b497347", &tag_format, "a", "CRC-64/ECMA-182 ",
             0x6c40df5f0b497347);
    static const char *const lines[] = {"CRC32 (a) = y/Q5Jg==", "CRC32 (a) = 3421780262",
                                        "CRC32 (a) = bf43926", "CRC32 (a) = 0xcbf43926"};
    for (size_t index = 0; index < LENGTH(lines); index++) {
        cr_assert(!is_read_by(dialect, lines[index], &tag_format), "%s", lines[index]);
    }
}

Test(tag, writes) {
    writes("CRC-32 (a b) = cbf43926", (struct style){&tag_format}, "a b");
    writes("\\CRC-32 (a\\\\b\\r) = cbf43926", (struct style){&tag_format}, "a\\b\r");
    writes("CRC-32 (a\nb) = cbf43926", (struct style){&tag_format, .has_no_escapes = true}, "a\nb");
}
