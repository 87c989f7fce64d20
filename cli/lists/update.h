/* hotloop sum --update */
#ifndef CLI_UPDATE_H
#define CLI_UPDATE_H

#include "lists/settings.h"

/* Adds to a list the files that it lacks, and returns the exit status. */
int update_list(const struct settings *settings, const char *path);

#endif
