/* Gives the module its memory from malloc, where ASan knows each end. The leak is affordable. */
#include <stdlib.h>

void *__wrap_MemoryContextAlloc(void *context, size_t size) {
    (void)context;
    return malloc(size);
}

void *__wrap_palloc(size_t size) {
    return malloc(size);
}

void *__wrap_repalloc_extended(void *memory, size_t size, int flags) {
    (void)flags;
    return realloc(memory, size);
}

void __wrap_pfree(void *memory) {
    free(memory);
}
