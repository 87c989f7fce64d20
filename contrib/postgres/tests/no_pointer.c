/* Makes the server look like a build with no pg_comp_crc32c. */
#include <stddef.h>

void *__wrap_dlsym(void *handle, const char *name) {
    (void)handle;
    (void)name;
    return NULL;
}
