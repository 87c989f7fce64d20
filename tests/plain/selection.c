/* The one order of events in which a first call could undo a selection. */
#include "support.h"

#include "plain/probe.h"

#include <hotloop/crc.h>
#include <pthread.h>
#include <string.h>

static void *select_slice4(void *status) {
    *(hotloop_status *)status = hotloop_backend_select("slice4");
    return NULL;
}

static void select_on_another_thread(void) {
    hotloop_status status = HOTLOOP_UNKNOWN_BACKEND;
    pthread_t thread;
    cr_assert(pthread_create(&thread, NULL, select_slice4, &status) == 0, "thread");
    cr_assert(pthread_join(thread, NULL) == 0 && status == HOTLOOP_OK, "slice4 is refused");
}

/* The first call has seen that there is no backend, and is held in the probe while another thread
 * selects one. */
Test(threads, a_first_call_never_undoes_a_selection) {
    during_next_probe = select_on_another_thread;
    ASSERT_SAME(hotloop_crc32c(0, "123456789", 9), 0xe3069283, "%s", "the first call");
    cr_assert(during_next_probe == NULL, "the first call didn't probe");
    cr_assert(strcmp(hotloop_backend(), "slice4") == 0, "%s is in use", hotloop_backend());
}
