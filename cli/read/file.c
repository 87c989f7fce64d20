/* Files are read, not mapped: a mapped file that shrinks raises SIGBUS. */
#include "read/read.h"

/* Large enough for read-ahead to work, small enough that the threads finish together. */
enum { RANGE_MIN = 8 << 20, RANGES_MAX = 4096 };

const char *file_error_message(int error) {
    if (error == ERROR_SHRANK) {
        return "the file shrank while it was read";
    }
    return error == ERROR_CHANGED ? "the file changed while it was read" : strerror(error);
}

bool file_open(struct file *file) {
    file->descriptor = file->path != NULL ? os_open(file->path) : OS_STDIN;
    if (file->descriptor < 0 || !os_status_of_open(file->descriptor, &file->opened)) {
        file->error = errno;
        os_close(file->descriptor);
    }
    return file->error == 0;
}

struct match file_match(const struct file *file, const struct claim *claim) {
    return file->error == 0 ? claim_match(claim, &file->sums) : (struct match){0};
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
void file_close(struct file *file) {
    struct os_status now = file->opened;
    if (file->error == 0 && now.kind == OS_FILE && !os_status_of_open(file->descriptor, &now)) {
        file->error = errno;
    } else if (file->error == 0 && !is_unchanged(&file->opened, &now)) {
        file->error = now.size < file->opened.size ? ERROR_SHRANK : ERROR_CHANGED;
    }
    os_close(file->descriptor);
}

static void add_to_each(const struct file *file, struct tally *tallies, const uint8_t *data,
                        uint64_t size) {
    progress_add(size);
    for (size_t index = 0; index < file->sums.count; index++) {
        tally_add(&tallies[index], data, size);
    }
}

void file_read_whole(struct file *file, uint8_t *buffer) {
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
        const bool is_first = file->sums.size == 0 && file->opened.kind == OS_FILE;
        file->sums.size += (uint64_t)got;
        if (is_first && got < FILE_BUFFER && file->sums.size == file->opened.size) {
            break; /* one short read that gave the stated size has seen the whole file */
        }
    }
    file->error = got < 0 ? errno : 0;
    for (size_t index = 0; index < file->sums.count; index++) {
        struct sum *sum = &file->sums.at[index];
        sum->part_size = is_aws[index] && file->sums.size < AWS_PART_MIN ? 0 : sum->part_size;
        sum->crc = tally_finish(&tallies[index]);
    }
}

bool file_read_small(struct file *file, uint8_t *buffer) {
    const int descriptor = file->is_small ? os_open(file->path) : -1;
    const int64_t got = descriptor >= 0 ? os_read(descriptor, buffer, FILE_BUFFER) : -1;
    os_close(descriptor);
    if (got != (int64_t)file->opened.size) {
        return false;
    }
    progress_add(file->sums.size = (uint64_t)got);
    for (struct sum *sum = file->sums.at; sum < file->sums.at + file->sums.count; sum++) {
        sum->crc = algorithm_update(sum->algorithm, sum->algorithm->empty, buffer, (size_t)got);
        if (sum == file->sums.at && sum->crc == file->enough && sum->crc != 0) {
            file->sums.count = 1;
        }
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
            const size_t parts = (size_t)count_parts(size, sum->part_size);
            sum->parts = allocated(calloc(parts, sizeof *sum->parts));
        }
    }
    file->sums.size = size;
    const uint64_t range = RANGE_MIN * count_parts(size / RANGES_MAX, RANGE_MIN);
    return unit == 0 ? range : unit < range ? range / unit * unit : unit;
}

int file_read_range(struct file *file, uint64_t begin, uint64_t end, uint8_t *buffer,
                    uint64_t *shares) {
    struct tally tallies[SUMS_MAX];
    for (size_t index = 0; index < file->sums.count; index++) {
        tallies[index] = tally_start(&file->sums.at[index], begin);
    }
    int64_t got = 0;
    for (uint64_t at = begin; at < end; at += (uint64_t)got) {
        const size_t most = (size_t)LEAST(end - at, FILE_BUFFER);
        const uint64_t data = file->opened.is_sparse ? os_end_of_hole(file->descriptor, at) : at;
        got = data > at ? (int64_t)(LEAST(data, end) - at)
                        : os_read_at(file->descriptor, buffer, most, at);
        if (got <= 0) {
            return got == 0 ? ERROR_SHRANK : errno;
        }
        add_to_each(file, tallies, data > at ? NULL : buffer, (uint64_t)got);
    }
    for (size_t index = 0; index < file->sums.count; index++) {
        shares[index] = tally_share(&tallies[index], begin, file->sums.size);
    }
    return 0;
}
