#include "lines.h"

static struct dialect *under(const char *header) {
    struct dialect *dialect = new_dialect();
    dialect->header = table_of_header(header, dialect->registry);
    dialect->formats = dialect->seen = TABLE;
    cr_assert(dialect->header.separator != 0, "'%s' is no header", header);
    return dialect;
}

Test(table, reads) {
    reads_as(under("Size;ChecksumCRC32;Key"), "9; y/Q5Jg== ;\"a;\"\"b\";", &table_format, "a;\"b",
             "CRC-32 ", 0xcbf43926);
    reads_as(under("name\tchecksum"), "a\t12345678", &table_format, "a", "CRC-32C CRC-32 ",
             0x12345678);
    reads_as(under("name,CRC32 checksum"), "a,cbf43926", &table_format, "a", "CRC-32C CRC-32 ",
             0xcbf43926);
    reads_as(under("name,CRC64"), "a,995dc9bbdf1939fa", &table_format, "a",
             "CRC-64/ECMA-182 CRC-64/NVME CRC-64/XZ ", 0x995dc9bbdf1939fa);
    cr_assert(under("name,CRC-32 (decimal)")->header.is_decimal, "the title says so");
    reads_as(new_dialect(), "cbf43926|12", &crc_name_format, "12", "CRC-32C CRC-32 ", 0xcbf43926);
    cr_assert(!is_read_by(under("name,crc32"), "a,cbf43926,b", &table_format),
              "a cell has no column");
    cr_assert(!is_read_by(under("name;crc32"), "a;1,23E+07", &table_format),
              "a spreadsheet spoiled it");
}

Test(table, comments) {
    cr_assert(is_comment(under("name,crc"), "# no separator"), "that can't be a row");
    cr_assert(!is_comment(under("note;name;crc"), ";a;"), "that is a row");
    cr_assert(is_comment(new_dialect(), "# made by hand, today"), "that is prose");
    cr_assert(!is_comment(new_dialect(), "#1.bin,"), "that may be a row");
}

Test(table, writes) {
    const struct style style = {&table_format, .table = under("crc,size,name")->header};
    writes("cbf43926,,\"a,\"\"\"", style, "a,\"");
    writes("cbf43926,,\"#a\"", style, "#a");
    writes("nothing", style, "a\n");
    writes("cbf43926,,\"a;=1\"", style, "a;=1");
    writes("cbf43926,,\"./ =1\"", style, " =1");
    for (const char *first = "=+-@"; *first != '\0'; first++) {
        char line[] = "cbf43926,,./?1";
        line[12] = *first;
        writes(line, style, line + 12);
    }
}
