#include "crc/algorithm.h"

#include "base/suggest.h"

#include <hotloop/crc.h>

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
        because(cause, "%.60s is not a CRC, and hotloop computes only CRCs", names->typed);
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
    because(cause, "unknown model '%.60s'; nearest: %s ('hotloop models' lists all)", names->typed,
            names->nearest);
}

static hotloop_model *create_named(struct suggestions *names, char cause[CAUSE_MAX]) {
    hotloop_model *model;
    const hotloop_status status = hotloop_model_create_named(names->typed, &model);
    if (status == HOTLOOP_UNKNOWN_MODEL && cause != NULL) {
        explain_unknown(names, cause);
    } else if (status != HOTLOOP_OK) {
        because(cause, "%.60s: %s", names->typed, hotloop_status_message(status));
    }
    return model;
}

static bool algorithm_open(struct algorithm *algorithm, const char *text, char cause[CAUSE_MAX]) {
    /* crc32b is PHP's name for it. */
    struct suggestions names = {.typed =
                                    text_is_among(text_of(text), "crc32b ") ? LABEL_CRC32 : text};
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

static void release(void *algorithm) {
    hotloop_model_destroy(((struct algorithm *)algorithm)->model);
    free(algorithm);
}

const struct algorithm *algorithm_named(struct registry *registry, const char *text,
                                        char cause[CAUSE_MAX]) {
    struct algorithm opened, *known = map_find(&registry->by_name, text);
    if (known != NULL || !algorithm_open(&opened, text, cause)) {
        return known;
    }
    void **place = map_place(&registry->by_label, opened.label);
    if (*place == NULL) {
        *place = memcpy(allocated(malloc(sizeof opened)), &opened, sizeof opened);
    } else {
        hotloop_model_destroy(opened.model);
    }
    return *map_place(&registry->by_name, text) = *place;
}

const struct algorithm *algorithm_known(struct registry *registry, const char *name) {
    return allocated((void *)algorithm_named(registry, name, NULL));
}

void registry_free(struct registry *registry) {
    map_clear(&registry->by_name, NULL);
    map_clear(&registry->by_label, release);
}

bool algorithms_have(const struct algorithms *set, const struct algorithm *algorithm) {
    size_t index = 0;
    while (index < set->count && set->at[index] != algorithm) {
        index++;
    }
    return index < set->count;
}

void algorithms_add(struct algorithms *set, const struct algorithm *algorithm) {
    if (set->count < ALGORITHMS_MAX && !algorithms_have(set, algorithm)) {
        set->at[set->count++] = algorithm;
    }
}

bool algorithms_add_named(struct algorithms *set, struct registry *registry, const char *text,
                          char cause[CAUSE_MAX]) {
    const char *end = text + strcspn(text, strchr(text, '=') != NULL ? "" : ",");
    char *name = copy_text((struct text){text, end});
    const struct algorithm *algorithm = algorithm_named(registry, name, cause);
    free(name);
    if (algorithm != NULL) {
        algorithms_add(set, algorithm);
    }
    return algorithm != NULL &&
           (*end == '\0' || algorithms_add_named(set, registry, end + 1, cause));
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
