#include "base/base.h"

static _Thread_local struct block {
    struct block *older;
    max_align_t bytes[];
} * newest;

/* _Exit, because other threads may still be reading. */
void *allocated(void *memory) {
    if (memory == NULL) {
        fputs("hotloop: out of memory\n", stderr);
        fflush(stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

void *scratch(size_t size) {
    struct block *block = allocated(malloc(sizeof *block + size));
    block->older = newest;
    newest = block;
    return block->bytes;
}

void *scratch_mark(void) {
    return newest;
}

void scratch_release(void **mark) {
    for (struct block *block; (block = newest) != *mark; free(block)) {
        newest = block->older;
    }
}

void keep(char **place, const char *string) {
    free(*place);
    *place = string != NULL ? allocated(strdup(string)) : NULL;
}

void *packed(const void *item, size_t size, size_t strings) {
    size_t total = size;
    for (size_t index = 0; index < strings; index++) {
        total += strlen(or_else(((const char *const *)item)[index], "")) + 1;
    }
    const char **copy = memcpy(allocated(malloc(total)), item, size);
    for (size_t index = 0; index < strings; index++) {
        const size_t length = copy[index] != NULL ? strlen(copy[index]) + 1 : 0;
        copy[index] = length > 0 ? memcpy((char *)copy + size, copy[index], length) : NULL;
        size += length;
    }
    return copy;
}
