/* First use, from many threads at once. */
#include "first_calls.h"
#include "support.h"

#include <pthread.h>

enum { THREADS = 16 };

static pthread_barrier_t barrier;

struct racer {
    pthread_t thread;
    int call;
    bool right;
};

static void *race(void *argument) {
    struct racer *racer = argument;
    pthread_barrier_wait(&barrier);
    racer->right = first_call_is_right(racer->call);
    return NULL;
}

Test(threads, sixteen_race_to_be_first) {
    struct racer racers[THREADS];
    pthread_barrier_init(&barrier, NULL, THREADS);
    for (int index = 0; index < THREADS; index++) {
        racers[index].call = index;
        cr_assert(pthread_create(&racers[index].thread, NULL, race, &racers[index]) == 0, "thread");
    }
    for (int index = 0; index < THREADS; index++) {
        pthread_join(racers[index].thread, NULL);
        cr_assert(racers[index].right, "thread %d got a wrong answer", index);
    }
    cr_assert(is_best_in_use(), "the race left %s in use", hotloop_backend());
}
