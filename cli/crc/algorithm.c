#include "crc/crc.h"

#include <hotloop/crc.h>

static const char LEGACY[] = "PG-LEGACY";

static const char *label_of(const hotloop_model *model) {
    const char *params = params_text(hotloop_model_params(model));
    for (size_t index = 0; hotloop_catalogue_name(index) != NULL; index++) {
        const char *name = hotloop_catalogue_name(index);
        if (hotloop_catalogue_params(index)->poly == hotloop_model_params(model)->poly &&
            is_same(params, params_text(hotloop_catalogue_params(index)))) {
            name = is_same(name, "CRC-32/ISCSI") ? LABEL_CRC32C : name;
            return is_same(name, "CRC-32/ISO-HDLC") ? LABEL_CRC32 : name;
        }
    }
    return params;
}

/* crc32b is PHP's name for CRC-32. */
const struct algorithm *algorithm_named(struct registry *registry, const char *text) {
    const struct algorithm *known = map_find(&registry->by_name, text);
    if (known != NULL) {
        return known;
    }
    SCRATCH_SCOPE;
    hotloop_model *model = NULL;
    const char *name = text_is_among(text_of(text), " crc32b ") ? LABEL_CRC32 : text;
    struct algorithm made = {LEGACY, NULL, 32, 0};
    if (strchr(text, '=') != NULL ? params_parse(text, &model) == NULL
                                  : hotloop_model_create_named(name, &model) == HOTLOOP_OK) {
        const uint32_t width = hotloop_model_params(model)->width;
        made = (struct algorithm){label_of(model), model, width, hotloop_model_empty(model)};
    } else if (!text_is_among(text_of(text), " pglegacy ")) {
        return NULL;
    }
    void **place = map_place(&registry->by_label, made.label);
    hotloop_model_destroy(*place != NULL ? model : NULL);
    *place = *place != NULL ? *place : packed(&made, sizeof made, 1);
    return *map_place(&registry->by_name, text) = *place;
}

static const char *names_of_model(size_t index) {
    const char *name = index > 0 ? hotloop_catalogue_name(index - 1) : LEGACY;
    return index > 0 && name != NULL ? joined(name, ",", hotloop_catalogue_aliases(index - 1))
                                     : name;
}

const char *algorithm_fault(const char *text) {
    const char *hashes = "md2 md4 md5 sha blake b2 b3 sm3 xxh adler ripemd rmd tiger whirlpool ";
    hotloop_model *none;
    if (strchr(text, '=') != NULL) {
        return params_parse(text, &none);
    }
    const hotloop_status status = hotloop_model_create_named(text, &none);
    if (status != HOTLOOP_UNKNOWN_MODEL) {
        return formatted("%.60s: %s", text, hotloop_status_message(status));
    }
    for (; *hashes != '\0'; hashes = strchr(hashes, ' ') + 1) {
        if (strncasecmp(text, hashes, strcspn(hashes, " ")) == 0) {
            return formatted("%.60s is not a CRC, and hotloop computes only CRCs", text);
        }
    }
    return formatted("unknown model '%.60s'; nearest: %s ('hotloop models' lists all)", text,
                     nearest(text, names_of_model));
}

static void release(void *algorithm) {
    hotloop_model_destroy(((struct algorithm *)algorithm)->model);
    free(algorithm);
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

const char *algorithms_add_named(struct algorithms *set, struct registry *registry,
                                 const char *text) {
    const char *end = text + strcspn(text, strchr(text, '=') != NULL ? "" : ",");
    const char *name = *end != '\0' ? copy_text((struct text){text, end}) : text;
    const struct algorithm *algorithm = algorithm_named(registry, name);
    if (algorithm == NULL) {
        return algorithm_fault(name);
    }
    algorithms_add(set, algorithm);
    return *end != '\0' ? algorithms_add_named(set, registry, end + 1) : NULL;
}

uint64_t algorithm_update(const struct algorithm *algorithm, uint64_t crc, const void *data,
                          size_t size) {
    return algorithm->model != NULL ? hotloop_model_update(algorithm->model, crc, data, size)
                                    : hotloop_crc32_pg_legacy((uint32_t)crc, data, size);
}
