#include "crc/crc.h"

void sums_request(struct sums *sums, struct sum wanted) {
    for (const struct sum *sum = sums->at; sum != sums->at + sums->count; sum++) {
        if (sum->algorithm == wanted.algorithm && sum->part_size == wanted.part_size) {
            return;
        }
    }
    if (sums->count < SUMS_MAX) {
        sums->at[sums->count++] = wanted;
    }
}

struct tally tally_start(struct sum *sum, uint64_t offset) {
    const uint64_t empty = sum->algorithm->empty;
    return (struct tally){sum, offset, empty, empty, sum->parts != NULL ? SIZE_MAX : 0};
}

static void end_part(struct tally *tally) {
    struct sum *sum = tally->sum;
    if (sum->keeps_parts) {
        const size_t index = (size_t)count_parts(tally->offset, sum->part_size) - 1;
        if (index >= tally->parts_room) {
            tally->parts_room = 2 * index + 1;
            sum->parts = allocated(realloc(sum->parts, tally->parts_room * sizeof *sum->parts));
        }
        sum->parts[index] = (uint32_t)tally->part_crc;
    }
    tally->crc = add_part_crc(sum->algorithm, tally->crc, tally->part_crc);
    tally->part_crc = sum->algorithm->empty;
}

void tally_add(struct tally *tally, const uint8_t *data, uint64_t size) {
    const struct algorithm *algorithm = tally->sum->algorithm;
    const uint64_t part_size = tally->sum->part_size;
    for (uint64_t done = 0, taken; done < size; done += taken) {
        const uint64_t room = part_size != 0 ? part_size - tally->offset % part_size : UINT64_MAX;
        taken = LEAST(size - done, room);
        tally->part_crc =
            data != NULL ? algorithm_update(algorithm, tally->part_crc, data + done, (size_t)taken)
                         : hotloop_model_extend_zeros(algorithm->model, tally->part_crc, taken);
        tally->offset += taken;
        if (part_size != 0 && taken == room) {
            end_part(tally);
        }
    }
}

uint64_t tally_finish(struct tally *tally) {
    const uint64_t part_size = tally->sum->part_size;
    if (part_size != 0 && (tally->offset == 0 || tally->offset % part_size != 0)) {
        end_part(tally);
    }
    return part_size != 0 ? tally->crc : tally->part_crc;
}

/* How long a message the final CRC sees, for `size` bytes of the file. */
static uint64_t message_size(const struct sum *sum, uint64_t size) {
    return sum->part_size == 0 || size == 0 ? size
                                            : PART_CRC_BYTES * count_parts(size, sum->part_size);
}

uint64_t sum_of_zeros(const struct sum *sum, uint64_t size) {
    const hotloop_model *model = sum->algorithm->model;
    return hotloop_model_extend_zeros(model, hotloop_model_empty(model), message_size(sum, size));
}

uint64_t tally_share(struct tally *tally, uint64_t begin, uint64_t size) {
    const struct sum *sum = tally->sum;
    const uint64_t after = message_size(sum, size - tally->offset);
    return hotloop_model_extend_zeros(sum->algorithm->model, tally_finish(tally), after) ^
           sum_of_zeros(sum, size - begin);
}
