/* The benchmark's options and programme. */
#include "events.h"
#include "race.h"

#include <hotloop/backend.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char USAGE[] = "usage: race [-p PASSES] [-b USABLE-BACKEND] [-t] [PATTERN...]\n"
                            "A pattern matches \"group/pattern/bytes\". -t is for against.sh.\n";

static void race_everything(void) {
    race_crcs();
    race_models();
    race_inline();
    race_scans();
    /* Last, so that a library without them has raced the same events up to here. */
    race_batches();
    race_masks();
}

int main(int argc, char **argv) {
    struct race_options options = {.passes = 9};
    for (int option; (option = getopt(argc, argv, "p:b:t")) != -1;) {
        if (option == 'p') {
            options.passes = strtoul(optarg, NULL, 10);
        } else if (option == 'b' && hotloop_backend_select(optarg) == HOTLOOP_OK) {
            options.backend = optarg;
        } else if (option == 't') {
            options.takes_turns = true;
        } else {
            fputs(USAGE, stderr);
            return 2;
        }
    }
    options.filters = argv + optind;
    race_programme(&options, race_everything);
    return ferror(stdout) != 0;
}
