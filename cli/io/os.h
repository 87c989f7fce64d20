/* Everything that the command does differently on Windows and on POSIX systems. Names are UTF-8 on
 * Windows, and a failure sets errno. */
#ifndef CLI_OS_H
#define CLI_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* The archetype of the C library's printf, for the format attribute. */
#ifdef __MINGW_PRINTF_FORMAT
#define OS_PRINTF __MINGW_PRINTF_FORMAT
#else
#define OS_PRINTF printf
#endif

enum { OS_STDIN = 0, OS_STDOUT = 1, OS_STDERR = 2 };

/* Prepares the standard streams and the signals. Returns the arguments, or NULL. */
char **os_start(int *argc, char **argv);

/* Visits what an operand stands for: itself, or where shells leave wildcards to the program, the
 * names that match it. */
void os_expand(const char *operand, void (*visit)(const char *path));

size_t os_usable_cores(void);

/* Whether it is a terminal that understands escape sequences. */
bool os_is_terminal(int descriptor);

bool os_is_absolute(const char *path);

struct os_status {
    enum { OS_FILE, OS_FOLDER, OS_OTHER } kind;
    uint64_t size;
    uint64_t modified;     /* in a unit of the system's */
    uint64_t device, file; /* together they identify it */
};

enum os_links { OS_FOLLOW_LINKS, OS_KEEP_LINKS };

bool os_status_of_path(const char *path, enum os_links links, struct os_status *status);
bool os_status_of_open(int descriptor, struct os_status *status);

/* For reading bytes as they are. They return -1 or NULL on failure. */
int os_open(const char *path);
FILE *os_open_stream(const char *path);
void os_close(int descriptor);

/* Both return the count, 0 at the end, or -1. Threads may call the second on one descriptor. */
int64_t os_read(int descriptor, void *buffer, size_t size);
int64_t os_read_at(int descriptor, void *buffer, size_t size, uint64_t offset);

/* getc, for a stream that only this thread reads. */
int os_next_byte(FILE *stream);

/* Visits each name in a folder, in no order, with "." and "..". */
bool os_list_folder(const char *path, void (*visit)(const char *name, void *context),
                    void *context);

/* Memory aligned to a page, or NULL. */
void *os_allocate_pages(size_t size);
void os_free_pages(void *pages);

#endif
