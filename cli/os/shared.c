/* What the C library does alike on every system. */
#include "os/os.h"

#include <time.h>
#include <unistd.h>

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool is_there(const char *path) {
    return os_status_of_path(path, OS_KEEP_LINKS, &(struct os_status){0});
}

void os_close(int descriptor) {
    const int error = errno;
    (void)(descriptor > OS_STDIN && close(descriptor));
    errno = error;
}

uint64_t os_position(int descriptor) {
    return (uint64_t)lseek(descriptor, 0, SEEK_CUR);
}

bool os_write_all(int descriptor, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        const unsigned most = (unsigned)LEAST(size - done, 1 << 20);
        const ssize_t count = write(descriptor, (const char *)data + done, most);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}
