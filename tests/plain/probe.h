#ifndef TESTS_PLAIN_PROBE_H
#define TESTS_PLAIN_PROBE_H

/* If set, the next probe calls it first. */
extern void (*during_next_probe)(void);

#endif
