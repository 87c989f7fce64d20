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
    cr_assert(!is_read_by(dialect, "25 12 2024", &cksum_format), "that may be a date");
    dialect->format = &cksum_format;
    cr_assert(is_read_by(dialect, "25 12 2024", &cksum_format), "but not among cksum's lines");
}

Test(cksum, writes) {
    writes("3421780262 9 a\\\nb", (struct style){&cksum_format, FORM_DECIMAL}, "a\\\nb");
    writes("3421780262 9", (struct style){&cksum_format, FORM_DECIMAL}, "");
}
