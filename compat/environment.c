/* The users of a stand-in can't call hotloop_backend_select, so HOTLOOP_BACKEND does it for them.
 */
#include <hotloop/backend.h>
#include <stdio.h>
#include <stdlib.h>

/* secure_getenv gives a set-uid program nothing. */
__attribute__((constructor)) static void select_from_environment(void) {
    const char *name = secure_getenv("HOTLOOP_BACKEND");
    const hotloop_status status =
        name != NULL && *name != '\0' ? hotloop_backend_select(name) : HOTLOOP_OK;
    if (status != HOTLOOP_OK) {
        fprintf(stderr, "hotloop: HOTLOOP_BACKEND=%s: %s; using %s\n", name,
                hotloop_status_message(status), hotloop_backend());
    }
}
