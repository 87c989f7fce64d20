/* CRCs that come without a list: on the command line, or in a file's name. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "lists/settings.h"

/* Each returns false, and says why, if there is none. The claim starts as {0}. */
bool read_expected(struct claim *claim, const char *value, const struct settings *settings,
                   char cause[CAUSE_MAX]);
bool read_embedded(struct claim *claim, const char *name, const struct settings *settings,
                   char cause[CAUSE_MAX]);

#endif
