/* One emulated CPU: it gets the backend expected, and none of its backends uses an instruction that
 * it lacks. It is a single test, because each takes an emulator a second to start. */
#include "subject.h"

#include "architecture.h"

#include <hotloop/batch.h>
#include <hotloop/scan.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(TARGET_IS_ARM) || defined(TARGET_IS_LOONGARCH)
unsigned long __getauxval(unsigned long type); // NOLINT(bugprone-reserved-identifier)

/* In place of the C library's, to hide the bits that cpus.txt names. */
unsigned long getauxval(unsigned long type) {
    char *mask = getenv("HOTLOOP_TEST_HIDE");
    const bool hides = mask != NULL && strtoul(mask, &mask, 10) == type;
    return __getauxval(type) & ~(hides ? strtoul(mask + 1, NULL, 10) : 0);
}
#endif

static void check_every_kernel(const struct subject *crc, const uint8_t *data) {
    static const size_t sizes[] = {0, 3, 7, 12, 20, 50, 100, 200, 400, 1000, 9000, 70000};
    check_prefixes(crc, 5, data, sizes, LENGTH(sizes));
}

static void check_model(const char *name, const uint8_t *data) {
    static uint8_t copy[9000];
    const struct subject crc = subject_named(name);
    const uint64_t padded = reference_zeros(&crc.params, 5, 12345);
    const uint64_t copied = expected(&crc, 5, data, sizeof copy);
    const hotloop_piece piece = {data, sizeof copy};
    uint64_t crcs[12];
    check_every_kernel(&crc, data);
    FOR_EACH_TUNING () {
        ASSERT_SAME(hotloop_model_extend_zeros(crc.model, 5, 12345), padded, "%s", name);
        ASSERT_SAME(hotloop_model_copy(crc.model, 5, copy, data, sizeof copy), copied, "%s", name);
        hotloop_model_each_block(crc.model, 5, data, 100, 0, LENGTH(crcs), crcs);
        ASSERT_SAME(crcs[LENGTH(crcs) - 1], expected(&crc, 5, data, 100), "%s", name);
        ASSERT_SAME(hotloop_model_update_pieces(crc.model, 5, &piece, 1), copied, "%s", name);
    }
    hotloop_model_destroy(crc.model);
}

static void check_scans(void) {
    uint8_t text[100] = {[70] = 0xff, 0xff, 0xff, 0xff, 0xff, 0xff};
    hotloop_byteset set;
    cr_assert(hotloop_byteset_init(&set, "\xff", 1, 0) == HOTLOOP_OK, "the set is refused");
    FOR_EACH_TUNING () {
        ASSERT_SAME(hotloop_trimmed_size(text, sizeof text, 0), 76, "%s", "trim");
        ASSERT_SAME(hotloop_find_masked32(text, 25, UINT32_MAX, UINT32_MAX), 18, "%s", "masked");
        ASSERT_SAME(hotloop_find_in_set(text, sizeof text, &set), 70, "%s", "set");
        uint64_t masks[2];
        hotloop_byte_masks(text, sizeof text, "\xff", 1, masks);
        ASSERT_SAME(masks[1], 0xfc0, "%s", "masks");
    }
}

#define NAMES(x, name, built, crc32c, crc32, models, scans, needs, tuning)                         \
    {built, {name, name "/" #tuning}},

static bool is_listed_tuning(const char *name) {
    const char *listed;
    for (size_t at = 0;
         (listed = hotloop_backend_tuning_at(at)) != NULL && strcmp(listed, name) != 0;) {
        at++;
    }
    return listed != NULL;
}

static void check_the_others_are_refused(void) {
    static const struct {
        bool is_built;
        const char *names[2];
    } rows[] = {EACH_BACKEND(NAMES, )};
    for (size_t row = 0; row < LENGTH(rows); row++) {
        const char *const *names = rows[row].names;
        const bool runs[] = {is_listed(names[0]), is_listed_tuning(names[1])};
        for (size_t form = 0; rows[row].is_built && form < 2; form++) {
            cr_assert(hotloop_backend_select(names[form]) ==
                          (runs[form] ? HOTLOOP_OK : HOTLOOP_UNSUPPORTED_BACKEND),
                      "%s", names[form]);
        }
    }
}

Test(cpu, gets_its_backend_and_runs_it) {
    const char *wanted = getenv("HOTLOOP_TEST_EXPECT");
    const char *chosen = hotloop_backend_tuning();
    cr_assert(wanted != NULL && strcmp(chosen, wanted) == 0, "the choice is %s", chosen);
    check_the_others_are_refused();
    if (has_two_probes()) {
        check_probes_agree();
    }
    const uint8_t *data = guarded_bytes(70001).begin + 1;
    for (size_t index = 0; index < BUILT_IN; index++) {
        check_every_kernel(&built_in[index], data);
    }
    check_model("CRC-32C", data);
    check_model("CRC-32", data);
    check_model("CRC-24/BLE", data);
    check_model("CRC-16/T10-DIF", data);
    check_model("CRC-8/SMBUS", data);
    check_scans();
    record_backends();
}
