/* The groups of events, each in the file of its name. */
#ifndef BENCH_EVENTS_H
#define BENCH_EVENTS_H

void race_crcs(void);
void race_models(void);
void race_inline(void);
void race_batches(void);
void race_scans(void);
void race_masks(void); /* in scans.c */

#endif
