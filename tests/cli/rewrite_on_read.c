/* For LD_PRELOAD: each read rewrites the first byte of ./victim, and puts its mtime back. */
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static ssize_t after_rewriting(long result) {
    struct stat before;
    const int victim = open("victim", O_WRONLY);
    if (fstat(victim, &before) != 0 || write(victim, "!", 1) != 1 ||
        futimens(victim, (struct timespec[]){before.st_atim, before.st_mtim}) != 0) {
        _exit(3);
    }
    close(victim);
    return result;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t read(int descriptor, void *buffer, size_t size) {
    return after_rewriting(syscall(SYS_read, descriptor, buffer, size));
}

ssize_t pread64(int descriptor, void *buffer, size_t size, off_t offset) {
    return after_rewriting(syscall(SYS_pread64, descriptor, buffer, size, offset));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
