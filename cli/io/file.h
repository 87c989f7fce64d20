/* The checksum of one file, read in order or as ranges in any order. */
#ifndef CLI_FILE_H
#define CLI_FILE_H

#include "algorithm.h"
#include "io/os.h"

/* Small enough that the CRC finds what read() has copied still in the L2 cache. */
enum { FILE_BUFFER = 128 * 1024 };

/* Beside the errno values. */
enum { ERROR_SHRANK = -1, ERROR_CHANGED = -2 };

struct file {
    const char *path; /* NULL for standard input */
    const struct algorithm *algorithm;
    uint64_t part_size; /* not 0 for S3's composite: the CRC of the parts' CRCs */

    int error;
    uint64_t crc, size;

    int descriptor;
    struct os_status opened;
};

const char *file_error_message(int error);

/* The number of S3 parts in `size` bytes. */
uint64_t file_parts(const struct file *file, uint64_t size);

/* On failure it sets error, and there is nothing to close. */
bool file_open(struct file *file);

/* Whether it is used up by reading, so that two readers would get different bytes. */
bool file_is_stream(const struct file *file);

/* Reads to the end, and closes the file. */
void file_read_whole(struct file *file, uint8_t *buffer);

/* The size of its ranges, or 0 if it can't or needn't be split. */
uint64_t file_range_size(const struct file *file);

/* Sets size, and a crc into which the caller then XORs every range's share. */
void file_begin_ranges(struct file *file);

/* Returns an error or 0. It changes nothing in file, so threads may call it together. */
int file_read_range(const struct file *file, uint64_t offset, uint8_t *buffer, uint64_t *share);

/* Closes the file. */
void file_end_ranges(struct file *file);

#endif
