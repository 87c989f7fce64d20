#include "lines.h"

static const char MODELS[] = "CRC-32/CKSUM CRC-32C CRC-32 ";

Test(cksum, reads) {
    const struct dialect *dialect = new_dialect();
    const struct claim *claim =
        &reads_as(dialect, "930766865 9  a", &cksum_format, " a", MODELS, 930766865)->claim;
    cr_assert(claim->has_size && claim->size == 9, "the size is lost");
    reads_as(dialect, "930766865 9", &cksum_format, "-", MODELS, 930766865);
    cr_assert(!is_read_by(dialect, "4294967296 9 a", &cksum_format), "that has 33 bits");
}

Test(cksum, a_short_number_needs_company) {
    struct dialect *dialect = new_dialect();
    reads_as(dialect, "25 12 deadbeef", &sfv_format, "25 12", "CRC-32 CRC-32C ", 0xdeadbeef);
    dialect->formats = CKSUM;
    reads_as(dialect, "25 12 deadbeef", &cksum_format, "deadbeef", MODELS, 25);
}

Test(cksum, a_name_takes_in_bad_lines) {
    struct dialect *dialect = new_dialect();
    cr_assert(cksum_rest_of_name("\nb\n\nc\n\n# d\n930766865 9 e\nf\n", dialect, true) == 5,
              "b and c");
    cr_assert(cksum_rest_of_name("\ne3069283  b\nc\n", dialect, true) == 0, "that is an entry");
    cr_assert(cksum_rest_of_name("\r\n", dialect, true) == 1, "other lines have no CR");
    cr_assert(cksum_rest_of_name("\r\n", dialect, false) == 0, "all lines have one");
}

Test(cksum, writes) {
    writes("3421780262 9 a\\\nb", (struct style){&cksum_format, FORM_DECIMAL}, "a\\\nb");
    writes("3421780262 9", (struct style){&cksum_format, FORM_DECIMAL}, "");
}
