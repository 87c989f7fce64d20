/* For LD_PRELOAD: a system that does what $ODDITY says.
 *
 *   holes        an unknown file system, which calls everything a hole
 *   seek_data    as on macOS, SEEK_DATA from inside data gives the next region
 *   numbers      every file's number is 0
 *   errors       reads at offsets past 1 MiB fail
 *   network      as on NFS, files have no leases
 *   listings     a thousand folders can be opened, and no more
 *   late_writer  a line is added to ./list just before it is exchanged with another file
 */
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

static bool is(const char *oddity) {
    const char *chosen = getenv("ODDITY");
    return chosen != NULL && strcmp(chosen, oddity) == 0;
}

static int fail_with(int error) {
    errno = error;
    return -1;
}

static int status_of(int folder, const char *path, struct stat64 *status, int flags) {
    const int result = fstatat64(folder, path, status, flags);
    status->st_ino = is("numbers") ? 0 : status->st_ino;
    return result;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int fstatfs64(int descriptor, struct statfs64 *system) {
    enum { ZFS = 0x2fc12fc1, EXT4 = 0xef53, NFS = 0x6969 };
    (void)descriptor;
    *system = (struct statfs64){.f_type = is("holes") ? ZFS : is("network") ? NFS : EXT4};
    return 0;
}

off64_t lseek64(int descriptor, off64_t offset, int whence) {
    if (is("holes") && whence >= SEEK_DATA) {
        return whence == SEEK_HOLE ? offset : fail_with(ENXIO);
    }
    if (is("seek_data") && whence == SEEK_DATA) {
        offset = syscall(SYS_lseek, descriptor, offset, SEEK_HOLE);
    }
    return syscall(SYS_lseek, descriptor, offset, whence);
}

ssize_t pread64(int descriptor, void *buffer, size_t size, off64_t offset) {
    return is("errors") && offset >= 1 << 20
               ? fail_with(EIO)
               : syscall(SYS_pread64, descriptor, buffer, size, offset);
}

int stat64(const char *path, struct stat64 *status) {
    return status_of(AT_FDCWD, path, status, 0);
}

int lstat64(const char *path, struct stat64 *status) {
    return status_of(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

int fstat64(int descriptor, struct stat64 *status) {
    return status_of(descriptor, "", status, AT_EMPTY_PATH);
}

DIR *opendir(const char *path) {
    static int count;
    if (is("listings") && ++count > 1000) {
        errno = EMFILE;
        return NULL;
    }
    return fdopendir(open(path, O_RDONLY | O_DIRECTORY));
}

long syscall(long number, ...) {
    static bool has_written;
    if (is("late_writer") && number == SYS_renameat2 && !has_written) {
        const int list = open("list", O_WRONLY | O_APPEND);
        has_written = write(list, "; late\n", 7) == 7 && close(list) == 0;
    }
    long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    long with[5];
    va_list arguments;
    va_start(arguments, number);
    for (size_t index = 0; index < 5; index++) {
        with[index] = va_arg(arguments, long);
    }
    va_end(arguments);
    return real(number, with[0], with[1], with[2], with[3], with[4]);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
