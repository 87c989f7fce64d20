#include "lists/labels.h"

#include <stdlib.h>

/* A line is read with and without escapes, each as a tag and as a row. */
enum { LABELS_MANY = 16, LABELS_PER_LINE = 4 };

static struct label {
    char *text;
    struct algorithm algorithm;
} labels[LABELS_MANY + LABELS_PER_LINE];
static size_t label_count;

bool labels_are_many(void) {
    return label_count >= LABELS_MANY;
}

void labels_forget(void) {
    for (; label_count > 0; label_count--) {
        free(labels[label_count - 1].text);
        algorithm_close(&labels[label_count - 1].algorithm);
    }
}

const struct algorithm *labelled(struct text text, char cause[CAUSE_MAX]) {
    char *copy = copy_text(text.begin, text_length(text));
    struct label *label = labels;
    while (label != labels + label_count && strcmp(label->text, copy) != 0) {
        label++;
    }
    const bool is_known = label != labels + label_count;
    if (is_known || !algorithm_open(&label->algorithm, copy, cause)) {
        free(copy);
        return is_known ? &label->algorithm : NULL;
    }
    label->text = copy;
    label_count++;
    return &label->algorithm;
}

void add_usual(struct algorithms *set, const struct algorithms *chosen, uint32_t width) {
    static struct algorithms usual;
    if (usual.count == 0) {
        algorithms_add_named(&usual, LABEL_CRC32C "," LABEL_CRC32 "," LABEL_NVME "," LABEL_XZ);
    }
    const struct algorithms *from = chosen->count > 0 ? chosen : &usual;
    for (size_t index = 0; index < from->count; index++) {
        if (width == 0 || from->at[index]->width == width) {
            algorithms_add(set, from->at[index]);
        }
    }
}

struct algorithms bare_algorithms(const struct algorithms *chosen) {
    struct algorithms set = {0};
    add_usual(&set, chosen, 0);
    return set;
}
