#include "lines.h"

static const char NARROW[] = "CRC-32C CRC-32 ", WIDE[] = "CRC-64/NVME CRC-64/XZ ";

Test(digest_first, reads) {
    static const char *const lines[] = {"cbf43926  a",    "CBF43926 *a",  "0xcbf43926  a",
                                        "y/Q5Jg==  a",    "y_Q5Jg==  a",  "y/Q5Jg  a",
                                        "y/Q5Jg==-12  a", "3421780262  a"};
    const struct dialect *dialect = new_dialect();
    for (size_t index = 0; index < LENGTH(lines); index++) {
        reads_as(dialect, lines[index], &digest_first_format, "a", NARROW, 0xcbf43926);
    }
    reads_as(dialect, "----_w==-3  a", &digest_first_format, "a", NARROW, 0xfbefbeff);
    reads_as(dialect, "00000000cbf43926   a", &digest_first_format, " a", WIDE, 0xcbf43926);
    reads_as(dialect, "deadbeef  12345678", &digest_first_format, "12345678", NARROW, 0xdeadbeef);
    reads_as(dialect, "cbf43926 a", &one_blank_format, "a", NARROW, 0xcbf43926);
    cr_assert(!is_read_by(dialect, "Spring rotated", &one_blank_format), "that is no base64");
    cr_assert(!is_read_by(dialect, "-873187034  a", &digest_first_format),
              "only --expect has signs");
}

Test(digest_first, the_list_says_what_digits_are) {
    struct dialect *dialect = new_dialect();
    cr_assert(!reads_as(dialect, "01234567  a", &digest_first_format, "a", NARROW, 0x1234567)
                   ->claim.is_number,
              "decimal has no leading zero");
    reads_as(dialect, "12345678  a", &digest_first_format, "a", NARROW, 0x12345678);
    dialect->numbers = NUMBERS_DECIMAL;
    reads_as(dialect, "12345678  a", &digest_first_format, "a", NARROW, 12345678);
}

Test(digest_first, writes) {
    writes("cbf43926  *a", (struct style){&digest_first_format}, "*a");
    writes("\\y/Q5Jg==  a\\n", (struct style){&digest_first_format, FORM_BASE64}, "a\n");
    writes("3421780262  a", (struct style){&digest_first_format, FORM_DECIMAL}, "a");
}
