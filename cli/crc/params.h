/* CRC parameters as the RevEng catalogue writes them:
 *
 *     width=16 poly=0x1021 init=0xffff refin=false refout=false xorout=0x0000 check=0x29b1
 */
#ifndef CLI_PARAMS_H
#define CLI_PARAMS_H

#include "base/text.h"

#include <hotloop/model.h>

enum { PARAMS_TEXT_MAX = 128 };

/* Creates the model, or returns NULL and says why. */
hotloop_model *params_parse(const char *text, char cause[CAUSE_MAX]);

void params_write(const hotloop_params *params, char text[PARAMS_TEXT_MAX]);

bool params_equal(const hotloop_params *a, const hotloop_params *b);

/* The CRC of "123456789", by which the catalogue identifies a model. */
uint64_t check_value(const hotloop_model *model);

static inline int hex_digits(uint32_t width) {
    return (int)(width + 3) / 4;
}

#endif
