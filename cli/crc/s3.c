#include "crc/crc.h"

/* S3 takes parts of up to 5 GiB. */
enum { PART_MIBS_MAX = 5 * 1024 };

uint64_t count_parts(uint64_t size, uint64_t part_size) {
    return size == 0 ? 1 : (size - 1) / part_size + 1;
}

bool has_composite(const struct algorithm *algorithm) {
    return is_same(algorithm->label, LABEL_CRC32C) || is_same(algorithm->label, LABEL_CRC32);
}

uint64_t part_size_for(uint64_t part_size, uint64_t size) {
    if (part_size == AWS_PART_SIZE) {
        for (part_size = AWS_PART_MIN; count_parts(size, part_size) > S3_PARTS_MAX;) {
            part_size *= 2;
        }
    }
    return part_size == CRT_PART_SIZE ? MOST(count_parts(size, S3_PARTS_MAX), MIB) : part_size;
}

/* S3 takes a part's CRC as big-endian bytes. */
uint64_t add_part_crc(const struct algorithm *algorithm, uint64_t crc, uint64_t part_crc) {
    for (int at = PART_CRC_BYTES; at-- > 0;) {
        crc = algorithm_update(algorithm, crc, &(uint8_t){(uint8_t)(part_crc >> 8 * at)}, 1);
    }
    return crc;
}

/* prefixes[n] is the CRC of the first n MiB, so that any part's follows from two of them. */
uint64_t search_part_size(const struct algorithm *algorithm, const uint32_t *mib_crcs,
                          uint64_t size, uint64_t crc, uint64_t parts) {
    const uint64_t count = count_parts(size, MIB), least = count_parts(count, parts);
    const uint64_t most = parts == 1 ? least : MOST(least, PART_MIBS_MAX);
    uint32_t *prefixes = scratch((size_t)(count + 1) * sizeof *prefixes);
    prefixes[0] = (uint32_t)algorithm->empty;
    for (uint64_t at = 0; at < count; at++) {
        prefixes[at + 1] = (uint32_t)hotloop_model_combine(
            algorithm->model, prefixes[at], mib_crcs[at], LEAST(MIB, size - at * MIB));
    }
    for (uint64_t mibs = least; mibs <= most && count_parts(count, mibs) == parts; mibs++) {
        uint64_t composite = algorithm->empty;
        for (uint64_t first = 0; first < count; first += mibs) {
            const uint64_t part_crc =
                hotloop_model_remove_prefix(algorithm->model, prefixes[LEAST(first + mibs, count)],
                                            prefixes[first], LEAST(mibs * MIB, size - first * MIB));
            composite = add_part_crc(algorithm, composite, part_crc);
        }
        if (composite == crc) {
            return mibs * MIB;
        }
    }
    return 0;
}
