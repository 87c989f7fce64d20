/* Gets at the server's state of a COPY, for which it offers no hook. The statement stays as it is.
 *
 * The server allocates that state in the current memory context, and then makes a child context
 * named "COPY", in which it checks the options and opens the file. Its next allocation in the
 * parent comes when all that is done, and before the first trigger or row. So we watch the parent's
 * allocator until then. */
#ifndef HOTLOOP_COPY_WATCH_H
#define HOTLOOP_COPY_WATCH_H

#include <postgres.h>

#include <nodes/memnodes.h>

/* Gets the allocation that came just before `copy_context`, and must check that it is the state.
 * Returns the reason if it leaves the COPY alone, or NULL. */
typedef const char *state_handler(void *state, Size size, MemoryContext copy_context);

struct watch {
    MemoryContextMethods methods; /* first, so that the context's pointer to them leads here */
    MemoryContext context;        /* NULL once it is no longer watched */
    state_handler *handler;
    const char *reason; /* why the handler hasn't taken a COPY, or NULL once it has */

    /* The last allocation, or a size of 0, and the context's newest child at that time. */
    void *last;
    Size last_size;
    MemoryContext newest_child;
};

/* Each start needs a stop, also after an error. */
void start_watch(struct watch *watch, state_handler *handler);
void stop_watch(struct watch *watch);

#endif
