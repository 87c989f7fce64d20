/* Stands in for the Windows SDK header: only what is used. */
#include <stddef.h>

int puts(const char *text);
