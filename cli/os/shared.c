/* What the C library does alike on every system. */
#include "os/os.h"

#include <time.h>
#include <unistd.h>

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void os_close(int descriptor) {
    close(descriptor);
}

uint64_t os_position(int descriptor) {
    return (uint64_t)lseek(descriptor, 0, SEEK_CUR);
}

bool os_write_all(int descriptor, const void *data, size_t size) {
    enum { MOST = 1 << 20 };
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(descriptor, (const char *)data + done,
                                    size - done < MOST ? (unsigned)(size - done) : MOST);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}
