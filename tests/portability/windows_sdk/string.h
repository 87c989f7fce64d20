/* Stands in for the Windows SDK header: only what is used. */
#include <stddef.h>

int memcmp(const void *a, const void *b, size_t size);
void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
size_t strlen(const char *text);
size_t strcspn(const char *text, const char *stops);
int strcmp(const char *a, const char *b);
