/* Files are read, not mapped: a mapped file that shrinks raises SIGBUS. */
#include "read/file.h"

#include "output/report.h"

/* Large enough for read-ahead to work, small enough that the threads finish together. */
enum { RANGE_MIN = 8 << 20, RANGES_MAX = 4096 };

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

bool is_unchanged(const struct os_status *before, const struct os_status *now) {
    return now->size == before->size && now->modified == before->modified &&
           now->changed == before->changed;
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
    return is_unchanged(&file->opened, &now) ? 0 : ERROR_CHANGED;
}

static void add_to_each(const struct file *file, struct tally *tallies, const uint8_t *data,
                        uint64_t size) {
    progress_add(size);
    for (size_t index = 0; index < file->sums.count; index++) {
        tally_add(&tallies[index], data, size);
    }
}

void file_read_whole(struct file *file, uint8_t *buffer) {
    const bool is_regular = file->opened.kind == OS_FILE;
    struct tally tallies[SUMS_MAX];
    bool is_aws[SUMS_MAX];
    for (size_t index = 0; index < file->sums.count; index++) {
        struct sum *sum = &file->sums.at[index];
        is_aws[index] = sum->part_size == AWS_PART_SIZE;
        sum->part_size = part_size_for(sum->part_size, file->opened.size);
        tallies[index] = tally_start(sum, 0);
    }
    int64_t got;
    while ((got = os_read(file->descriptor, buffer, FILE_BUFFER)) > 0) {
        add_to_each(file, tallies, buffer, (uint64_t)got);
        file->sums.size += (uint64_t)got;
        /* One short read that gave the stated size has seen the whole file. */
        if (is_regular && got < FILE_BUFFER && file->sums.size == (uint64_t)got &&
            file->sums.size == file->opened.size) {
            break;
        }
    }
    file->error = got < 0 ? errno

                  : is_regular ? change_since_opening(file)
                               : 0;
    for (size_t index = 0; index < file->sums.count; index++) {
        if (is_aws[index] && file->sums.size < AWS_PART_MIN) {
            file->sums.at[index].part_size = 0;
        }
        file->sums.at[index].crc = tally_finish(&tallies[index]);
    }
    close_file(file);
}

bool file_read_small(struct file *file, uint8_t *buffer) {
    const int descriptor = file->is_small ? os_open(file->path) : -1;
    if (descriptor < 0) {
        return false;
    }
    const int64_t got = os_read(descriptor, buffer, FILE_BUFFER);
    os_close(descriptor);
    if (got != (int64_t)file->opened.size) {
        return false;
    }
    progress_add(file->sums.size = (uint64_t)got);
    for (size_t index = 0; index < file->sums.count; index++) {
        struct sum *sum = &file->sums.at[index];
        sum->crc =
            algorithm_update(sum->algorithm, algorithm_empty(sum->algorithm), buffer, (size_t)got);
        file->sums.count =
            index == 0 && sum->crc == file->enough && sum->crc != 0 ? 1 : file->sums.count;
    }
    return true;
}

/* A range holds whole parts. With two sizes of part, unless one divides the other, the file is one
 * range. */
uint64_t file_begin_ranges(struct file *file) {
    const uint64_t size = file->opened.size;
    bool can_split = !file_is_stream(file) && size > RANGE_MIN;
    for (size_t index = 0; index < file->sums.count; index++) {
        can_split &= file->sums.at[index].algorithm->model != NULL;
    }
    if (!can_split) {
        return 0;
    }
    uint64_t unit = 0;
    for (struct sum *sum = file->sums.at; sum != file->sums.at + file->sums.count; sum++) {
        sum->part_size = part_size_for(sum->part_size, size);
        sum->crc = sum_of_zeros(sum, size);
        if (sum->part_size != 0) {
            unit = unit == 0 || sum->part_size % unit == 0 ? sum->part_size : size;
        }
        if (sum->part_size != 0 && sum->keeps_parts) {
            sum->parts =
                allocated(calloc((size_t)count_parts(size, sum->part_size), sizeof *sum->parts));
        }
    }
    file->sums.size = size;
    const uint64_t range = RANGE_MIN * count_parts(size / RANGES_MAX, RANGE_MIN);
    return unit == 0 ? range : unit < range ? range / unit * unit : unit;
}

int file_read_range(struct file *file, uint64_t offset, uint64_t size, uint8_t *buffer,
                    uint64_t shares[SUMS_MAX]) {
    struct tally tallies[SUMS_MAX];
    for (size_t index = 0; index < file->sums.count; index++) {
        tallies[index] = tally_start(&file->sums.at[index], offset);
    }
    for (uint64_t next = offset, left = size, taken; left > 0; next += taken, left -= taken) {
        taken = file->opened.is_sparse ? os_end_of_hole(file->descriptor, next) - next : 0;
        if (taken > 0) {
            taken = taken < left ? taken : left;
            add_to_each(file, tallies, NULL, taken);
            continue;
        }
        const int64_t got = os_read_at(file->descriptor, buffer,
                                       left < FILE_BUFFER ? (size_t)left : FILE_BUFFER, next);
        if (got <= 0) {
            return got == 0 ? ERROR_SHRANK : errno;
        }
        taken = (uint64_t)got;
        add_to_each(file, tallies, buffer, taken);
    }
    for (size_t index = 0; index < file->sums.count; index++) {
        shares[index] = tally_share(&tallies[index], offset, file->sums.size);
    }
    return 0;
}

void file_add_shares(struct file *file, const uint64_t shares[SUMS_MAX]) {
    for (size_t index = 0; index < file->sums.count; index++) {
        file->sums.at[index].crc ^= shares[index];
    }
}

void file_end_ranges(struct file *file) {
    if (file->error == 0) {
        file->error = change_since_opening(file);
    }
    close_file(file);
}