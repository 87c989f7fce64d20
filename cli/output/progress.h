/* A line on stderr with the bytes read and the speed, on a terminal, after the first second. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

void progress_start(void);
void progress_add(uint64_t bytes);
void progress_stop(void);

/* Put these around anything else that is printed. */
void progress_hide(void);
void progress_allow(void);

#endif
