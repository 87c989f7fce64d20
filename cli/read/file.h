/* The checksums of one file, read in order or as ranges in any order. */
#ifndef CLI_FILE_H
#define CLI_FILE_H

#include "crc/claim.h"
#include "os/os.h"

/* Small enough that the CRC finds what read() has copied still in the L2 cache. */
enum { FILE_BUFFER = 128 * 1024 };

/* Beside the errno values. */
enum { ERROR_SHRANK = -1, ERROR_CHANGED = -2 };

struct file {
    const char *path; /* NULL for standard input */
    int error, descriptor;
    struct os_status opened;
    bool is_small;    /* `opened` is known already, and fits the buffer */
    uint64_t enough;  /* for a small file, a first sum that makes the others needless, or 0 */
    struct sums sums; /* AWS_PART_SIZE becomes 0 if the file goes up whole */
};

const char *file_error_message(int error);

/* Whether a file has stayed as it was, as far as its size and times tell. */
bool is_unchanged(const struct os_status *before, const struct os_status *now);

/* A short cut: one read of the size that is known is taken for the file. It returns false if the
 * file isn't small, or isn't as it was known. */
bool file_read_small(struct file *file, uint8_t *buffer);

/* On failure it sets error, and there is nothing to close. */
bool file_open(struct file *file);

/* Whether it is used up by reading, so that two readers would get different bytes. */
bool file_is_stream(const struct file *file);

/* Reads to the end, and closes the file. */
void file_read_whole(struct file *file, uint8_t *buffer);

/* Prepares to read it as ranges, and returns their size, or 0 if it can't or needn't be split. */
uint64_t file_begin_ranges(struct file *file);

/* Returns an error or 0. Threads may call it together. */
int file_read_range(struct file *file, uint64_t offset, uint64_t size, uint8_t *buffer,
                    uint64_t shares[SUMS_MAX]);

/* Adds what a range gave to the sums. One thread at a time may call it. */
void file_add_shares(struct file *file, const uint64_t shares[SUMS_MAX]);

/* Closes the file. */
void file_end_ranges(struct file *file);

#endif
