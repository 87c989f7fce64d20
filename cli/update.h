/* hotloop sum --update */
#ifndef CLI_UPDATE_H
#define CLI_UPDATE_H

#include "options.h"

int run_update(const struct options *options);

#endif
