/* Stands in for the Windows SDK header: only what is used. */
#include <stddef.h>

void *_aligned_malloc(size_t size, size_t alignment);
void _aligned_free(void *memory);
