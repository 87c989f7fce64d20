#include "lines.h"

Test(sfv, reads) {
    struct dialect *dialect = new_dialect();
    reads_as(dialect, "a b CBF43926", &sfv_format, "a b", "CRC-32 CRC-32C ", 0xcbf43926);
    reads_as(dialect, "a 376E6E7 ", &sfv_format, "a", "CRC-32 CRC-32C ", 0x376e6e7);
    cr_assert(!is_read_by(dialect, "a y/Q5Jg==", &sfv_format), "it is always hex");
    cr_assert(!is_read_by(dialect, " CBF43926", &sfv_format), "it needs a name");
    dialect->is_exact = true;
    reads_as(dialect, "a CBF43926", &sfv_format, "a", "CRC-32 ", 0xcbf43926);
}

Test(sfv, comments) {
    struct dialect *dialect = new_dialect();
    dialect->formats = DIGEST_FIRST;
    cr_assert(is_comment(dialect, "#1.bin CBF43926"), "no line of that list starts with a name");
    dialect->formats = SFV;
    cr_assert(is_comment(dialect, ";a CBF43926"), "; is the format's own mark");
    cr_assert(is_comment(dialect, "# commit 267217b"), "prose needs a whole CRC");
    cr_assert(!is_comment(dialect, "#1.bin 376E6E7"), "a name may start with #");
    cr_assert(!is_comment(dialect, "# 1.bin CBF43926"), "even with a blank");
}

Test(sfv, writes) {
    const struct style style = {&sfv_format, .is_upper_case = true};
    writes("a b CBF43926", style, "a b");
    writes("./;a CBF43926", style, ";a");
    writes("./CRC32 (a) = CBF43926", style, "CRC32 (a) =");
    writes("./deadbeef  a CBF43926", style, "deadbeef  a");
    writes("./20240101 9 a CBF43926", style, "20240101 9 a");
    writes("20240101 a CBF43926", style, "20240101 a");
    writes("\\./#a\\n CBF43926", style, "#a\n");
}
