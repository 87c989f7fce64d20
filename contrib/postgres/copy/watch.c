#include "watch.h"

#include <utils/memutils.h>

/* Those of the usual kind of context. No other is watched, so watches never stack. */
static const MemoryContextMethods *server_methods(void) {
    return TopMemoryContext->methods;
}

void stop_watch(struct watch *watch) {
    if (watch->context != NULL) {
        watch->context->methods = server_methods();
        watch->context = NULL;
    }
}

/* Children are listed from the newest on. */
static MemoryContext new_copy_context(const struct watch *watch) {
    for (MemoryContext child = watch->context->firstchild;
         child != NULL && child != watch->newest_child; child = child->nextchild) {
        if (strcmp(child->name, "COPY") == 0) {
            return child;
        }
    }
    return NULL;
}

#if PG_VERSION_NUM >= 170000
#define ALLOCATION MemoryContext context, Size size, int flags
#define AS_ASKED context, size, flags
#else
#define ALLOCATION MemoryContext context, Size size
#define AS_ASKED context, size
#endif

static pg_noinline void *allocate_and_look(ALLOCATION) {
    void *memory = server_methods()->alloc(AS_ASKED);
    struct watch *watch = (struct watch *)context->methods;
    MemoryContext copy_context = new_copy_context(watch);
    if (copy_context != NULL) {
        stop_watch(watch);
        watch->reason = watch->handler(watch->last, watch->last_size, copy_context);
    }
    watch->last = memory;
    watch->last_size = size;
    watch->newest_child = context->firstchild;
    return memory;
}

/* The server makes small allocations for each column, which only pass through. */
static void *allocate(ALLOCATION) {
    enum { SMALLER_THAN_A_STATE = 128 };
    struct watch *watch = (struct watch *)context->methods;
    if (size > SMALLER_THAN_A_STATE || context->firstchild != watch->newest_child) {
        return allocate_and_look(AS_ASKED);
    }
    watch->last_size = 0;
    return server_methods()->alloc(AS_ASKED);
}

void start_watch(struct watch *watch, state_handler *handler) {
    *watch = (struct watch){
        .methods = *server_methods(),
        .handler = handler,
        .reason = "the server refused the COPY, or another extension ran it",
        .newest_child = CurrentMemoryContext->firstchild,
    };
    watch->methods.alloc = allocate;
    if (CurrentMemoryContext->methods == server_methods()) {
        watch->context = CurrentMemoryContext;
        watch->context->methods = &watch->methods;
    }
}
