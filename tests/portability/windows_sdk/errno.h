/* Stands in for the Windows SDK header: only what is used. */
#include <stddef.h>

int *_errno(void);
#define errno (*_errno())
