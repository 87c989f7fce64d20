/* Answers that others published, on every backend. */
#include "answers.h"
#include "subject.h"

#include <stdlib.h>
#include <string.h>

/* The function of <hotloop/crc.h> where there is one, else a model. */
static struct subject subject_for(const char *model) {
    static const char *const names[] = {"CRC-32/ISCSI", "CRC-32/ISO-HDLC", "CRC-64/NVME",
                                        "CRC-64/XZ", "legacy"};
    for (size_t index = 0; index < LENGTH(names); index++) {
        if (strcmp(model, names[index]) == 0) {
            return built_in[index];
        }
    }
    return subject_named(model);
}

static void check_answer(const char *model, uint64_t answer, const uint8_t *input, size_t size) {
    const struct subject crc = subject_for(model);
    const uint64_t empty = crc.model != NULL ? hotloop_model_empty(crc.model) : 0;
    FOR_EACH_TUNING () {
        ASSERT_SAME(computed(&crc, empty, input, size), answer, "%s, %zu bytes", model, size);
    }
    if (size < 100000) {
        ASSERT_SAME(expected(&crc, empty, input, size), answer, "the reference's %s", model);
    }
    hotloop_model_destroy(crc.model);
}

/* The megabytes of S3's answers take an emulator too long, and enter no other loop. */
Test(known_answers, from_standards_and_other_libraries) {
    uint8_t *input = malloc(16 << 20);
    for (const struct answer *answer = answers; answer != answers + LENGTH(answers); answer++) {
        if (answer->parts[0].size <= cases(20 << 20)) {
            check_answer(answer->model, answer->crc, input, write_input(answer, input));
        }
    }
    free(input);
}

Test(known_answers, every_catalogue_check_value) {
    cr_assert(LENGTH(checks) == 112, "there are %zu check values", LENGTH(checks));
    for (size_t index = 0; index < LENGTH(checks); index++) {
        check_answer(checks[index].model, checks[index].check, (const uint8_t *)"123456789", 9);
    }
}
