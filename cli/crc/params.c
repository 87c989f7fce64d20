#include "crc/crc.h"

/* Those before CHECK are required, and the next two are verified. The rest are accepted, so that a
 * whole line can be pasted from the catalogue. */
enum key { WIDTH, POLY, INIT, REFIN, REFOUT, XOROUT, CHECK, RESIDUE, NAME, ALIASES, KEYS };

static const char *const keys[KEYS] = {"width=",  "poly=",  "init=",    "refin=", "refout=",
                                       "xorout=", "check=", "residue=", "name=",  "aliases="};

static const char SPACE[] = " \t\r\n";

struct fields {
    uint64_t value[KEYS];
    bool given[KEYS], overflowed;
};

/* Returns NULL, or what is wrong with the field. */
static const char *read_field(struct fields *fields, const char *field) {
    enum key key = WIDTH;
    while (key < KEYS && strncasecmp(field, keys[key], strlen(keys[key])) != 0) {
        key++;
    }
    if (key == KEYS || fields->given[key]) {
        return key < KEYS ? "repeats a parameter"
                          : "is not width=, poly=, init=, refin=, refout=, xorout=, check= or "
                            "residue= with a value";
    }
    const char *text = field + strlen(keys[key]);
    fields->given[key] = true;
    if (key == REFIN || key == REFOUT) {
        fields->value[key] = strcasecmp(text, "true") == 0;
        return fields->value[key] || strcasecmp(text, "false") == 0 ? NULL : "is not true or false";
    }
    const bool is_hex = strncasecmp(text, "0x", 2) == 0;
    errno = 0;
    const bool is_read = key > RESIDUE || read_number(text_of(text + 2 * is_hex), is_hex ? 16 : 10,
                                                      &fields->value[key]);
    fields->overflowed |= errno == ERANGE;
    return is_read || errno == ERANGE ? NULL : "is not a number (hexadecimal starts with 0x)";
}

/* The first space that isn't in quotes. */
static const char *end_of_field(const char *text) {
    for (; strchr(SPACE, *text) == NULL; text++) {
        text = strchr("\"'", *text) != NULL ? or_else(strchr(text + 1, *text), text) : text;
    }
    return text;
}

/* Returns NULL, unless that key was given with another value. */
static const char *compare(const struct fields *fields, enum key key, uint64_t actual) {
    return !fields->given[key] || fields->value[key] == actual
               ? NULL
               : formatted("these parameters give %s0x%" PRIx64 ", not 0x%" PRIx64, keys[key],
                           actual, fields->value[key]);
}

const char *params_parse(const char *text, hotloop_model **model) {
    struct fields fields = {0};
    for (; *(text += strspn(text, SPACE)) != '\0'; text = end_of_field(text)) {
        const char *field = copy_text((struct text){text, end_of_field(text)});
        const char *wrong = read_field(&fields, field);
        if (wrong != NULL) {
            return formatted("'%.60s' %s", field, wrong);
        }
    }
    for (enum key key = WIDTH; key < CHECK; key++) {
        if (!fields.given[key]) {
            return joined("the parameters lack ", keys[key]);
        }
    }
    const uint64_t *value = fields.value;
    const uint32_t width = (uint32_t)LEAST(value[WIDTH], UINT32_MAX);
    const hotloop_params params = {width,        value[POLY],   value[INIT],
                                   value[REFIN], value[REFOUT], value[XOROUT]};
    const bool is_too_wide = fields.overflowed && width <= 64;
    const hotloop_status status =
        is_too_wide ? HOTLOOP_VALUE_TOO_WIDE : hotloop_model_create(&params, model);
    if (status != HOTLOOP_OK) {
        return hotloop_status_message(status);
    }
    const char *fault = or_else(compare(&fields, CHECK, check_value(*model)),
                                compare(&fields, RESIDUE, hotloop_model_residue(*model)));
    if (fault != NULL) {
        hotloop_model_destroy(*model);
    }
    return fault;
}

const char *params_text(const hotloop_params *params) {
    const int digits = HEX_DIGITS(params->width);
    return formatted("width=%" PRIu32 " poly=0x%0*" PRIx64 " init=0x%0*" PRIx64
                     " refin=%s refout=%s xorout=0x%0*" PRIx64,
                     params->width, digits, params->poly, digits, params->init,
                     params->refin ? "true" : "false", params->refout ? "true" : "false", digits,
                     params->xorout);
}

uint64_t check_value(const hotloop_model *model) {
    return hotloop_model_crc(model, "123456789", 9);
}
