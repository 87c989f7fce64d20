/* Replaces a file, unless another process would go on writing to the old one. */
#include "os/os.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#include <sys/vfs.h>

/* Linux refuses its owner a read lease on a file that is open for writing. NFS and SMB also refuse
 * one for reasons of their own. */
static bool has_leases(int descriptor) {
    static const uint32_t NFS = 0x6969, CIFS = 0xff534d42, SMB2 = 0xfe534d42;
    struct statfs system;
    const uint32_t type = fstatfs(descriptor, &system) == 0 ? (uint32_t)system.f_type : NFS;
    return type != NFS && type != CIFS && type != SMB2;
}

static bool has_writers(int descriptor) {
    signal(SIGIO, SIG_IGN); /* it tells a lease's holder of a new writer */
    const bool is_refused =
        has_leases(descriptor) && fcntl(descriptor, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
    (void)fcntl(descriptor, F_SETLEASE, F_UNLCK);
    return is_refused;
}

static bool exchange(const char *a, const char *b) {
    enum { EXCHANGE = 2 }; /* not every C library has renameat2 and its flags */
    return syscall(SYS_renameat2, AT_FDCWD, a, AT_FDCWD, b, EXCHANGE) == 0;
}
#else
#define has_leases(descriptor) false
#define has_writers(descriptor) false
#define exchange(a, b) false
#endif

/* NFS locks only what is open for writing, and a lease needs the opposite. A file system that has
 * no locks gets none. */
int os_open_locked(const char *path) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_NOCTTY, 0666);
    if (descriptor >= 0 && has_leases(descriptor)) {
        os_close(descriptor);
        descriptor = os_open(path);
    }
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        os_close(descriptor);
        errno = EBUSY;
        return -1;
    }
    return descriptor;
}

/* Only root can keep the owner, but a member can keep the group. Some file systems have neither. */
int os_create_like(const char *path, int like) {
    struct stat old;
    os_remove(path);
    const int created = fstat(like, &old) == 0 ? open(path, O_WRONLY | O_CREAT | O_EXCL, 0600) : -1;
    if (created >= 0) {
        const bool has_group = fchown(created, old.st_uid, old.st_gid) == 0 ||
                               fchown(created, (uid_t)-1, old.st_gid) == 0;
        (void)fchmod(created, old.st_mode & (has_group ? 0777 : 0747));
    }
    return created;
}

/* In this order, a writer that has just come and gone shows in the size. */
static bool is_left_alone(int descriptor, uint64_t size) {
    struct os_status now;
    const bool is_alone =
        !has_writers(descriptor) && os_status_of_open(descriptor, &now) && now.size == size;
    errno = EBUSY;
    return is_alone;
}

/* A writer may open the old file just before the exchange, and then that is undone. */
static bool put_in_place(const char *created_path, int locked, const char *locked_path,
                         uint64_t size) {
    if (!exchange(created_path, locked_path)) {
        return rename(created_path, locked_path) == 0;
    }
    if (!is_left_alone(locked, size)) {
        (void)exchange(created_path, locked_path);
        return false;
    }
    os_remove(created_path);
    return true;
}

bool os_replace(int created, const char *created_path, int locked, const char *locked_path,
                uint64_t locked_size) {
    const bool is_replaced = fsync(created) == 0 && is_left_alone(locked, locked_size) &&
                             put_in_place(created_path, locked, locked_path, locked_size);
    os_close(created);
    os_close(locked);
    return is_replaced;
}
