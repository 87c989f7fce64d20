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

static const char *name_before(const char *ahead, bool has_bare_lf) {
    struct entry entry = entry_read("930766865 9 a", new_dialect());
    const size_t taken = cksum_extend_name(&entry, ahead, has_bare_lf);
    cr_assert(taken + 1 == strlen(entry.name), "it took %zu bytes", taken);
    return entry.name;
}

Test(cksum, a_name_takes_in_bad_lines) {
    cr_assert(is_same(name_before("\nb\n\nc\n\n# d\n930766865 9 e\nf\n", true), "a\nb\n\nc"),
              "b and c");
    cr_assert(is_same(name_before("\ne3069283  b\nc\n", true), "a"), "that is an entry");
    cr_assert(is_same(name_before("\r\n", true), "a\r"), "other lines have no CR");
    cr_assert(is_same(name_before("\r\n", false), "a"), "all lines have one");
}

Test(cksum, writes) {
    writes("3421780262 9 a\\\nb", (struct style){&cksum_format, FORM_DECIMAL}, "a\\\nb");
    writes("3421780262 9", (struct style){&cksum_format, FORM_DECIMAL}, "");
}
