/* Files are read, not mapped: a mapped file that shrinks raises SIGBUS. */
#include "io/file.h"

#include "io/progress.h"

#include <errno.h>
#include <string.h>

/* Large enough for read-ahead to work, small enough that the threads finish together. */
enum { RANGE_SIZE = 8 << 20, S3_DIGEST = 4 };

/* A CRC under way: of the bytes, or for S3 of the digests of the parts finished so far. */
struct tally {
    uint64_t crc, size, part_crc;
};

static struct tally tally_start(const struct file *file) {
    const uint64_t empty = algorithm_empty(file->algorithm);
    return (struct tally){.crc = empty, .part_crc = empty};
}

static void end_part(const struct file *file, struct tally *tally) {
    uint8_t digest[S3_DIGEST];
    for (size_t at = 0; at < S3_DIGEST; at++) {
        digest[at] = (uint8_t)(tally->part_crc >> 8 * (S3_DIGEST - 1 - at));
    }
    tally->crc = algorithm_update(file->algorithm, tally->crc, digest, S3_DIGEST);
    tally->part_crc = algorithm_empty(file->algorithm);
}

static void tally_add(const struct file *file, struct tally *tally, const uint8_t *data,
                      size_t size) {
    progress_add(size);
    if (file->part_size == 0) {
        tally->crc = algorithm_update(file->algorithm, tally->crc, data, size);
        tally->size += size;
        return;
    }
    while (size > 0) {
        const uint64_t room = file->part_size - tally->size % file->part_size;
        const size_t taken = size < room ? size : (size_t)room;
        tally->part_crc = algorithm_update(file->algorithm, tally->part_crc, data, taken);
        if (taken == room) {
            end_part(file, tally);
        }
        tally->size += taken;
        data += taken;
        size -= taken;
    }
}

static uint64_t tally_finish(const struct file *file, struct tally *tally) {
    if (file->part_size != 0 && (tally->size == 0 || tally->size % file->part_size != 0)) {
        end_part(file, tally);
    }
    return tally->crc;
}

/* An empty file is uploaded as one empty part. */
uint64_t file_parts(const struct file *file, uint64_t size) {
    return size == 0 ? 1 : (size - 1) / file->part_size + 1;
}

/* How long a message the final CRC sees, for `size` bytes of the file. */
static uint64_t message_size(const struct file *file, uint64_t size) {
    return file->part_size == 0 || size == 0 ? size : S3_DIGEST * file_parts(file, size);
}

const char *file_error_message(int error) {
    if (error == ERROR_SHRANK) {
        return "the file shrank while it was read";
    }
    return error == ERROR_CHANGED ? "the file changed while it was read" : strerror(error);
}

static void close_file(const struct file *file) {
    if (file->path != NULL) {
        os_close(file->descriptor);
    }
}

bool file_open(struct file *file) {
    file->descriptor = file->path != NULL ? os_open(file->path) : OS_STDIN;
    if (file->descriptor < 0) {
        file->error = errno;
    } else if (!os_status_of_open(file->descriptor, &file->opened)) {
        file->error = errno;
        close_file(file);
    }
    return file->error == 0;
}

bool file_is_stream(const struct file *file) {
    return file->path == NULL || file->opened.kind != OS_FILE;
}

/* The sum of a file that was written to meanwhile may belong to no version of it. Files in /proc
 * and /sys misstate their size, so only a change in what they state counts. */
static int change_since_opening(const struct file *file) {
    struct os_status now;
    if (!os_status_of_open(file->descriptor, &now)) {
        return errno;
    }
    if (now.size < file->opened.size) {
        return ERROR_SHRANK;
    }
    const bool is_same = now.size == file->opened.size && now.modified == file->opened.modified;
    return is_same ? 0 : ERROR_CHANGED;
}

void file_read_whole(struct file *file, uint8_t *buffer) {
    const bool is_regular = file->opened.kind == OS_FILE;
    struct tally tally = tally_start(file);
    for (;;) {
        const int64_t got = os_read(file->descriptor, buffer, FILE_BUFFER);
        if (got > 0) {
            tally_add(file, &tally, buffer, (size_t)got);
            /* One short read that gave the stated size has seen the whole file. */
            if (is_regular && got < FILE_BUFFER && (uint64_t)got == file->opened.size &&
                tally.size == (uint64_t)got) {
                break;
            }
        } else {
            file->error = got < 0 ? errno : is_regular ? change_since_opening(file) : 0;
            break;
        }
    }
    file->crc = tally_finish(file, &tally);
    file->size = tally.size;
    close_file(file);
}

uint64_t file_range_size(const struct file *file) {
    const uint64_t unit = file->part_size != 0 ? file->part_size : 1;
    const uint64_t range = unit < RANGE_SIZE ? RANGE_SIZE / unit * unit : unit;
    const bool can_split = file->algorithm->model != NULL && !file_is_stream(file);
    return can_split && file->opened.size > range ? range : 0;
}

/* CRCs of one length are linear: the whole is that of zeros, plus each range's difference. */
static uint64_t crc_of_zeros(const hotloop_model *model, uint64_t count) {
    return hotloop_model_extend_zeros(model, hotloop_model_empty(model), count);
}

void file_begin_ranges(struct file *file) {
    file->size = file->opened.size;
    file->crc = crc_of_zeros(file->algorithm->model, message_size(file, file->size));
}

int file_read_range(const struct file *file, uint64_t offset, uint8_t *buffer, uint64_t *share) {
    const uint64_t range = file_range_size(file), rest = file->size - offset;
    const uint64_t size = rest < range ? rest : range;
    struct tally tally = tally_start(file);
    while (tally.size < size) {
        const uint64_t left = size - tally.size;
        const int64_t got =
            os_read_at(file->descriptor, buffer, left < FILE_BUFFER ? (size_t)left : FILE_BUFFER,
                       offset + tally.size);
        if (got > 0) {
            tally_add(file, &tally, buffer, (size_t)got);
        } else {
            return got == 0 ? ERROR_SHRANK : errno;
        }
    }
    const hotloop_model *model = file->algorithm->model;
    *share = hotloop_model_extend_zeros(model, tally_finish(file, &tally),
                                        message_size(file, rest - size)) ^
             crc_of_zeros(model, message_size(file, rest));
    return 0;
}

void file_end_ranges(struct file *file) {
    if (file->error == 0) {
        file->error = change_since_opening(file);
    }
    close_file(file);
}
