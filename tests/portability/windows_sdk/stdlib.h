/* Stands in for the Windows SDK header: only what is used. */
#include <stddef.h>

void *malloc(size_t size);
void free(void *memory);
void exit(int status);
