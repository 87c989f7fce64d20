/* The command's calls on files, folders and the process, for POSIX systems and for Windows. Names
 * are UTF-8 on Windows, and a failure sets errno. */
#ifndef CLI_OS_H
#define CLI_OS_H

#include "base/base.h"

enum { OS_STDIN = 0, OS_STDOUT = 1, OS_STDERR = 2 };

/* Prepares the standard streams and the signals. Returns the arguments, or NULL. */
char **os_start(int *argc, char **argv);

const char *os_cpu(void); /* the system and the kinds of core, on one line */
size_t os_usable_cores(void);
size_t os_spare_descriptors(size_t most); /* how many more files can be opened, up to `most` */
bool os_is_terminal(int descriptor);      /* one that understands escape sequences */
double os_seconds(void);

/* BYTES are UTF-8 when they are converted. */
enum encoding { BYTES, UTF16_LE, UTF16_BE, WINDOWS_1252 };

/* A new text has a NUL after it. On failure it is {0}, with EILSEQ if the text is broken. */
struct text os_convert(struct text text, enum encoding from, enum encoding to);
bool os_is_utf8(const char *string);

/* Whether the whole name matches. Wildcards match slashes too. */
bool os_matches(const char *pattern, const char *name);

/* Visits what an operand stands for: itself, or where shells leave wildcards to the program, the
 * names that match it. */
typedef void name_visit(const char *name, void *context);
void os_expand(const char *operand, name_visit *visit, void *context);

/* Visits each name in a folder, in no order, without "." and "..". */
bool os_list_folder(const char *path, name_visit *visit, void *context);

/* The absolute path with every link followed, or NULL. If a link in the last place is to be kept,
 * it is NULL too on systems where that would only be the folder's real path and the name. */
enum os_links { OS_FOLLOW_LINKS, OS_KEEP_LINKS };
const char *os_real_path(const char *path, enum os_links links);

struct os_status {
    enum { OS_FILE, OS_FOLDER, OS_LINK, OS_OTHER } kind;
    uint64_t size;
    uint64_t modified, changed; /* the data and the metadata, in a unit of the system's */
    bool is_sparse;
    uint64_t device, file; /* together they identify it, unless `file` is 0 */
};

bool os_status_of_path(const char *path, enum os_links links, struct os_status *status);
bool os_status_of_open(int descriptor, struct os_status *status);
bool is_there(const char *path); /* even as a broken link */

/* These return a descriptor, or -1. */
int os_open(const char *path); /* to read bytes as they are */
int os_open_temporary(void);   /* to write and read; it has no name */

/* For reading. It is created if need be, and must be writable. It fails, mostly with EBUSY, if
 * another caller has it open, or `os_start` has it as its output. */
int os_open_locked(const char *path);

/* A new file with the permissions of the open file `like`. It replaces one that was left behind. */
int os_create_like(const char *path, int like);

/* Both return the count, 0 at the end, or -1. Threads may call the second on one descriptor. */
int64_t os_read(int descriptor, void *buffer, size_t size);
int64_t os_read_at(int descriptor, void *buffer, size_t size, uint64_t offset);

uint64_t os_position(int descriptor); /* where os_read would go on */
bool os_write_all(int descriptor, const void *data, size_t size);
void os_close(int descriptor); /* it leaves errno as it is, and ignores -1 and standard input */
void os_remove(const char *path);

/* Where the hole at `offset` ends: `offset` if there is none or that can't be known, and UINT64_MAX
 * if no data follows. */
uint64_t os_end_of_hole(int descriptor, uint64_t offset);

/* Puts the new file on the disk, and gives it the locked one's name in one step. It closes both. It
 * fails with EBUSY if the locked one no longer has that size, or is seen to be open for writing. */
bool os_replace(int created, const char *created_path, int locked, const char *locked_path,
                uint64_t locked_size);

#endif
