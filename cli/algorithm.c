#include "algorithm.h"

#include "suggest.h"
#include "text.h"

#include <hotloop/crc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char LEGACY[] = "PG-LEGACY";

static void write_label(struct algorithm *algorithm) {
    const hotloop_params *params = hotloop_model_params(algorithm->model);
    const char *name = NULL;
    if (params_equal(params, hotloop_model_params(hotloop_model_crc32c()))) {
        name = LABEL_CRC32C;
    } else if (params_equal(params, hotloop_model_params(hotloop_model_crc32()))) {
        name = LABEL_CRC32;
    }
    for (size_t index = 0; name == NULL && hotloop_catalogue_name(index) != NULL; index++) {
        if (params_equal(params, hotloop_catalogue_params(index))) {
            name = hotloop_catalogue_name(index);
        }
    }
    if (name != NULL) {
        snprintf(algorithm->label, sizeof algorithm->label, "%s", name);
    } else {
        params_write(params, algorithm->label);
    }
}

static bool is_another_hash(const char *name) {
    static const char *const families[] = {"md2",    "md4", "md5",   "sha",      "blake",
                                           "b2",     "b3",  "sm3",   "xxh",      "adler",
                                           "ripemd", "rmd", "tiger", "whirlpool"};
    for (size_t index = 0; index < LENGTH(families); index++) {
        if (strncasecmp(name, families[index], strlen(families[index])) == 0) {
            return true;
        }
    }
    return false;
}

static void explain_unknown(struct suggestions *names, char cause[CAUSE_MAX]) {
    if (is_another_hash(names->typed)) {
        snprintf(cause, CAUSE_MAX, "%.60s is not a CRC, and hotloop computes only CRCs",
                 names->typed);
        return;
    }
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        suggest(names, hotloop_catalogue_name(index), strlen(hotloop_catalogue_name(index)));
        for (const char *alias = hotloop_catalogue_aliases(index); *alias != '\0';) {
            const size_t length = strcspn(alias, ",");
            suggest(names, alias, length);
            alias += length + (alias[length] == ',');
        }
    }
    snprintf(cause, CAUSE_MAX, "unknown model '%.60s'; nearest: %s ('hotloop models' lists all)",
             names->typed, names->nearest);
}

static hotloop_model *create_named(struct suggestions *names, char cause[CAUSE_MAX]) {
    hotloop_model *model;
    const hotloop_status status = hotloop_model_create_named(names->typed, &model);
    if (status == HOTLOOP_UNKNOWN_MODEL) {
        explain_unknown(names, cause);
    } else if (status != HOTLOOP_OK) {
        snprintf(cause, CAUSE_MAX, "%.60s: %s", names->typed, hotloop_status_message(status));
    }
    return model;
}

bool algorithm_open(struct algorithm *algorithm, const char *text, char cause[CAUSE_MAX]) {
    struct suggestions names = {.typed = text};
    suggest(&names, LEGACY, strlen(LEGACY));
    *algorithm = (struct algorithm){.width = 32};
    if (names.distance == 0) {
        memcpy(algorithm->label, LEGACY, sizeof LEGACY);
        return true;
    }
    algorithm->model = strchr(text, '=') ? params_parse(text, cause) : create_named(&names, cause);
    if (algorithm->model == NULL) {
        return false;
    }
    algorithm->width = hotloop_model_params(algorithm->model)->width;
    write_label(algorithm);
    return true;
}

struct algorithm algorithm_or_exit(const char *text) {
    struct algorithm algorithm;
    char cause[CAUSE_MAX];
    if (!algorithm_open(&algorithm, text, cause)) {
        usage_error("%s", cause);
    }
    return algorithm;
}

const struct algorithm *algorithm_kept(const char *text) {
    static struct kept {
        struct algorithm algorithm;
        struct kept *next;
    } * first;
    for (const struct kept *kept = first; kept != NULL; kept = kept->next) {
        if (algorithm_is(&kept->algorithm, text)) {
            return &kept->algorithm;
        }
    }
    struct algorithm algorithm = algorithm_or_exit(text);
    if (!algorithm_is(&algorithm, text)) {
        algorithm_close(&algorithm);
        return algorithm_kept(algorithm.label);
    }
    struct kept *added = allocated(malloc(sizeof *added));
    *added = (struct kept){algorithm, first};
    first = added;
    return &added->algorithm;
}

void algorithms_add(struct algorithms *set, const struct algorithm *algorithm) {
    size_t index = 0;
    while (index < set->count && !algorithm_is(set->at[index], algorithm->label)) {
        index++;
    }
    if (index == set->count && index < ALGORITHMS_MAX) {
        set->at[set->count++] = algorithm;
    }
}

void algorithms_add_named(struct algorithms *set, const char *text) {
    do {
        const size_t length = strcspn(text, strchr(text, '=') != NULL ? "" : ",");
        char *name = copy_text(text, length);
        algorithms_add(set, algorithm_kept(name));
        free(name);
        text += length;
    } while (*text++ != '\0');
}

void algorithm_close(struct algorithm *algorithm) {
    hotloop_model_destroy(algorithm->model);
}

bool algorithm_is(const struct algorithm *algorithm, const char *label) {
    return strcmp(algorithm->label, label) == 0;
}

uint64_t algorithm_empty(const struct algorithm *algorithm) {
    return algorithm->model != NULL ? hotloop_model_empty(algorithm->model) : 0;
}

uint64_t algorithm_update(const struct algorithm *algorithm, uint64_t crc, const void *data,
                          size_t size) {
    return algorithm->model != NULL ? hotloop_model_update(algorithm->model, crc, data, size)
                                    : hotloop_crc32_pg_legacy((uint32_t)crc, data, size);
}
