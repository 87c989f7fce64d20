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

static void *note_allocation(MemoryContext context, void *memory, Size size) {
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

#if PG_VERSION_NUM >= 170000
static void *allocate(MemoryContext context, Size size, int flags) {
    return note_allocation(context, server_methods()->alloc(context, size, flags), size);
}
#else
static void *allocate(MemoryContext context, Size size) {
    return note_allocation(context, server_methods()->alloc(context, size), size);
}
#endif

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
