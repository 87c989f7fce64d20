#include "io/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char **os_start(int *argc, char **argv) {
    (void)argc;
    /* A failed write should give a message, as any other failure does. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Keep reads from a closed stdin failing, when some file would take its descriptor. */
    return fcntl(OS_STDIN, F_GETFD) >= 0 || open("/dev/null", O_WRONLY) >= 0 ? argv : NULL;
}

void os_expand(const char *operand, void (*visit)(const char *path)) {
    visit(operand);
}

size_t os_usable_cores(void) {
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return (size_t)CPU_COUNT(&cores);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

bool os_is_terminal(int descriptor) {
    return isatty(descriptor);
}

bool os_is_absolute(const char *path) {
    return *path == '/';
}

static bool convert_status(int result, const struct stat *from, struct os_status *status) {
    if (result != 0) {
        return false;
    }
#ifdef __APPLE__
    const struct timespec modified = from->st_mtimespec;
#else
    const struct timespec modified = from->st_mtim;
#endif
    *status = (struct os_status){
        .kind = S_ISREG(from->st_mode)   ? OS_FILE
                : S_ISDIR(from->st_mode) ? OS_FOLDER
                                         : OS_OTHER,
        .size = (uint64_t)from->st_size,
        .modified = (uint64_t)modified.tv_sec * 1000000000 + (uint64_t)modified.tv_nsec,
        .device = (uint64_t)from->st_dev,
        .file = from->st_ino,
    };
    return true;
}

bool os_status_of_path(const char *path, enum os_links links, struct os_status *status) {
    struct stat found;
    return convert_status(links == OS_FOLLOW_LINKS ? stat(path, &found) : lstat(path, &found),
                          &found, status);
}

bool os_status_of_open(int descriptor, struct os_status *status) {
    struct stat found;
    return convert_status(fstat(descriptor, &found), &found, status);
}

int os_open(const char *path) {
    return open(path, O_RDONLY | O_NOCTTY);
}

FILE *os_open_stream(const char *path) {
    return fopen(path, "rb");
}

void os_close(int descriptor) {
    close(descriptor);
}

int64_t os_read(int descriptor, void *buffer, size_t size) {
    ssize_t count;
    while ((count = read(descriptor, buffer, size)) < 0 && errno == EINTR) {
    }
    return count;
}

int64_t os_read_at(int descriptor, void *buffer, size_t size, uint64_t offset) {
    ssize_t count;
    while ((count = pread(descriptor, buffer, size, (off_t)offset)) < 0 && errno == EINTR) {
    }
    return count;
}

int os_next_byte(FILE *stream) {
    return getc_unlocked(stream);
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context),
                    void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry; errno = 0, (entry = readdir(folder)) != NULL;) {
        visit(entry->d_name, context);
    }
    const int error = errno;
    closedir(folder);
    errno = error;
    return error == 0;
}

void *os_allocate_pages(size_t size) {
    void *pages;
    return posix_memalign(&pages, 4096, size) == 0 ? pages : NULL;
}

void os_free_pages(void *pages) {
    free(pages);
}
