#include "crc/params.h"

/* Those before CHECK are required. Those after it are accepted, so that a whole line can be pasted
 * from the catalogue. */
enum key { WIDTH, POLY, INIT, REFIN, REFOUT, XOROUT, CHECK, RESIDUE, NAME, ALIASES, KEYS };

static const char *const key_names[KEYS] = {"width",  "poly",  "init",    "refin", "refout",
                                            "xorout", "check", "residue", "name",  "aliases"};

static const char SPACE[] = " \t\r\n";

struct fields {
    uint64_t value[KEYS];
    bool given[KEYS];
    bool overflowed;
};

static bool is_word(const char *text, size_t length, const char *word) {
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

/* These return NULL, or what is wrong. */
static const char *read_value(struct fields *fields, enum key key, const char *text,
                              size_t length) {
    if (key == REFIN || key == REFOUT) {
        fields->value[key] = is_word(text, length, "true");
        return fields->value[key] || is_word(text, length, "false") ? NULL : "is not true or false";
    }
    char *end;
    errno = 0;
    fields->value[key] = strtoull(text, &end, strncasecmp(text, "0x", 2) == 0 ? 16 : 10);
    fields->overflowed |= errno == ERANGE;
    return isdigit((unsigned char)*text) && end == text + length
               ? NULL
               : "is not a number (hexadecimal starts with 0x)";
}

static const char *read_field(struct fields *fields, const char *text, size_t length) {
    const size_t key_length = strcspn(text, "=");
    for (enum key key = WIDTH; key < KEYS && key_length < length; key++) {
        if (is_word(text, key_length, key_names[key])) {
            if (fields->given[key]) {
                return "repeats a parameter";
            }
            fields->given[key] = true;
            return key > CHECK
                       ? NULL
                       : read_value(fields, key, text + key_length + 1, length - key_length - 1);
        }
    }
    return "is not width=, poly=, init=, refin=, refout=, xorout= or check= with a value";
}

/* Up to the first space that isn't in quotes. */
static size_t field_length(const char *text) {
    size_t length = 0;
    for (; text[length] != '\0' && strchr(SPACE, text[length]) == NULL; length++) {
        const char *closing =
            strchr("\"'", text[length]) ? strchr(text + length + 1, text[length]) : NULL;
        length = closing != NULL ? (size_t)(closing - text) : length;
    }
    return length;
}

static bool read_fields(struct fields *fields, const char *text, char cause[CAUSE_MAX]) {
    for (text += strspn(text, SPACE); *text != '\0'; text += strspn(text, SPACE)) {
        const size_t length = field_length(text);
        const char *wrong = read_field(fields, text, length);
        if (wrong != NULL) {
            return because(cause, "'%.*s' %s", length < 60 ? (int)length : 60, text, wrong);
        }
        text += length;
    }
    for (enum key key = WIDTH; key < CHECK; key++) {
        if (!fields->given[key]) {
            return because(cause, "the parameters lack %s=", key_names[key]);
        }
    }
    return true;
}

hotloop_model *params_parse(const char *text, char cause[CAUSE_MAX]) {
    struct fields fields = {0};
    if (!read_fields(&fields, text, cause)) {
        return NULL;
    }
    const uint64_t *value = fields.value;
    const hotloop_params params = {value[WIDTH] < UINT32_MAX ? (uint32_t)value[WIDTH] : UINT32_MAX,
                                   value[POLY],
                                   value[INIT],
                                   value[REFIN] != 0,
                                   value[REFOUT] != 0,
                                   value[XOROUT]};
    hotloop_model *model = NULL;
    const hotloop_status status = fields.overflowed && params.width <= 64
                                      ? HOTLOOP_VALUE_TOO_WIDE
                                      : hotloop_model_create(&params, &model);
    if (status != HOTLOOP_OK) {
        because(cause, "%s", hotloop_status_message(status));
    } else if (fields.given[CHECK] && check_value(model) != value[CHECK]) {
        because(cause, "these parameters give check=0x%" PRIx64 ", not 0x%" PRIx64,
                check_value(model), value[CHECK]);
        hotloop_model_destroy(model);
        model = NULL;
    }
    return model;
}

void params_write(const hotloop_params *params, char text[PARAMS_TEXT_MAX]) {
    const int digits = hex_digits(params->width);
    snprintf(text, PARAMS_TEXT_MAX,
             "width=%" PRIu32 " poly=0x%0*" PRIx64 " init=0x%0*" PRIx64
             " refin=%s refout=%s xorout=0x%0*" PRIx64,
             params->width, digits, params->poly, digits, params->init,
             params->refin ? "true" : "false", params->refout ? "true" : "false", digits,
             params->xorout);
}

bool params_equal(const hotloop_params *a, const hotloop_params *b) {
    return a->width == b->width && a->poly == b->poly && a->init == b->init &&
           a->refin == b->refin && a->refout == b->refout && a->xorout == b->xorout;
}

uint64_t check_value(const hotloop_model *model) {
    return hotloop_model_update(model, hotloop_model_empty(model), "123456789", 9);
}
