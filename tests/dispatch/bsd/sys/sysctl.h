/* What the Arm64 probe takes from OpenBSD's and NetBSD's headers. ../sysctl.c answers. */
#include <stddef.h>

#define CTL_MACHDEP 7

int sysctl(const int *name, unsigned length, void *old, size_t *old_size, void *new, size_t size);
int sysctlbyname(const char *name, void *old, size_t *old_size, const void *new, size_t size);
