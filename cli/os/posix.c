#include "os/os.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <iconv.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/vfs.h>
#endif
#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

char **os_start(int *argc, char **argv) {
    (void)argc;
    /* A failed write should give a message, as any other failure does. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* So that an update doesn't replace a list that this process is writing to. */
    (void)flock(OS_STDOUT, LOCK_SH | LOCK_NB);
    /* Keep reads from a closed stdin failing, when some file would take its descriptor. */
    return fcntl(OS_STDIN, F_GETFD) >= 0 || open("/dev/null", O_WRONLY) >= 0 ? argv : NULL;
}

void os_expand(const char *operand, name_visit *visit, void *context) {
    visit(operand, context);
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

static struct text convert(struct text text, const char *from, const char *to) {
    iconv_t converter = iconv_open(to, from);
    if (converter == (iconv_t)-1) {
        errno = ENOTSUP;
        return (struct text){0};
    }
    size_t left = text_length(text), room = 4 * left;
    char *converted = scratch(room + 1), *end = converted, *next = (char *)text.begin;
    const bool is_whole = iconv(converter, &next, &left, &end, &room) == 0;
    iconv_close(converter);
    *end = '\0';
    errno = EILSEQ;
    return is_whole ? (struct text){converted, end} : (struct text){0};
}

struct text os_convert(struct text text, enum encoding from, enum encoding to) {
    static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
    return from == to ? text : convert(text, names[from], names[to]);
}

bool os_is_utf8(const char *string) {
    return is_ascii(string) || convert(text_of(string), "UTF-8", "UCS-4LE").begin != NULL;
}

size_t os_spare_descriptors(size_t most) {
    const int spare = most > 0 ? dup(OS_STDIN) : -1;
    const size_t count = spare >= 0 ? 1 + os_spare_descriptors(most - 1) : 0;
    os_close(spare);
    return count;
}

bool os_matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, 0) == 0;
}

const char *os_real_path(const char *path, enum os_links links) {
    return links == OS_KEEP_LINKS ? NULL : realpath(*path != '\0' ? path : ".", scratch(PATH_MAX));
}

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

static bool convert_status(int result, const struct stat *from, struct os_status *status) {
    if (result != 0) {
        return false;
    }
    *status = (struct os_status){
        .kind = S_ISREG(from->st_mode)   ? OS_FILE
                : S_ISDIR(from->st_mode) ? OS_FOLDER
                : S_ISLNK(from->st_mode) ? OS_LINK
                                         : OS_OTHER,
        .size = (uint64_t)from->st_size,
        .modified = nanoseconds(from->st_mtim),
        .changed = nanoseconds(from->st_ctim),
        .is_sparse = from->st_blocks < from->st_size / 512,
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

int os_open_temporary(void) {
    FILE *file = tmpfile();
    const int descriptor = file != NULL ? dup(fileno(file)) : -1;
    return file == NULL || fclose(file) == 0 ? descriptor : -1;
}

/* From inside data, macOS's SEEK_DATA gives the next region. FreeBSD 13 and some versions of
 * OpenZFS misreport too, and overlays, FUSE and network mounts may be on top of anything. So a hole
 * needs Linux, one of these file systems, and SEEK_HOLE's word as well. */
uint64_t os_end_of_hole(int descriptor, uint64_t offset) {
#ifdef __linux__
    static const uint32_t EXT4 = 0xef53, XFS = 0x58465342, BTRFS = 0x9123683e, TMPFS = 0x01021994;
    struct statfs system;
    const uint32_t type = fstatfs(descriptor, &system) == 0 ? (uint32_t)system.f_type : 0;
    if (type == EXT4 || type == XFS || type == BTRFS || type == TMPFS) {
        const off_t at = (off_t)offset, data = lseek(descriptor, at, SEEK_DATA);
        if ((data > at || (data < 0 && errno == ENXIO)) && lseek(descriptor, at, SEEK_HOLE) == at) {
            return data < 0 ? UINT64_MAX : (uint64_t)data;
        }
    }
#endif
    (void)descriptor;
    return offset;
}

void os_remove(const char *path) {
    (void)unlink(path);
}

bool os_list_folder(const char *path, name_visit *visit, void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry; errno = 0, (entry = readdir(folder)) != NULL;) {
        SCRATCH_SCOPE;
        if (leading_dots(entry->d_name) == 0) {
            visit(entry->d_name, context);
        }
    }
    const int error = errno;
    closedir(folder);
    errno = error;
    return error == 0;
}
