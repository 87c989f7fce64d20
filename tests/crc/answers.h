/* Answers that others published. It needs no C library, so firmware can check them too. */
#ifndef TESTS_ANSWERS_H
#define TESTS_ANSWERS_H

#include <stddef.h>
#include <stdint.h>

/* Literal bytes, or `size` bytes that start at `first` and change by `step`. */
struct part {
    const char *text;
    size_t size;
    unsigned first, step;
};

/* clang-format off */
#define TEXT(text) {text, sizeof(text) - 1, 0, 0}
#define SAME(first, size) {NULL, size, first, 0}
#define UP(first, size) {NULL, size, first, 1}
#define DOWN(first, size) {NULL, size, first, 255}
/* clang-format on */

static const struct answer {
    const char *model;
    uint64_t crc;
    struct part parts[4];
} answers[] = {
#include "known_answers.inc"
};

static inline size_t write_input(const struct answer *answer, uint8_t *input) {
    size_t size = 0;
    for (const struct part *part = answer->parts; part != answer->parts + 4; part++) {
        for (size_t at = 0; at < part->size; at++) {
            input[size++] = part->text != NULL ? (uint8_t)part->text[at]
                                               : (uint8_t)(part->first + at * part->step);
        }
    }
    return size;
}

static const struct {
    const char *model;
    uint64_t check;
} checks[] = {
#include "check_values.inc"
};

#endif
