#include "crc/s3.h"

/* S3 takes parts of up to 5 GiB. */
enum { PART_MIBS_MAX = 5 * 1024 };

bool has_composite(const struct algorithm *algorithm) {
    return algorithm_is(algorithm, LABEL_CRC32C) || algorithm_is(algorithm, LABEL_CRC32);
}

uint64_t part_size_for(uint64_t part_size, uint64_t size) {
    if (part_size == AWS_PART_SIZE) {
        for (part_size = AWS_PART_MIN; count_parts(size, part_size) > S3_PARTS_MAX;) {
            part_size *= 2;
        }
    } else if (part_size == CRT_PART_SIZE) {
        part_size =
            count_parts(size > (uint64_t)MIB * S3_PARTS_MAX ? size : (uint64_t)MIB * S3_PARTS_MAX,
                        S3_PARTS_MAX);
    }
    return part_size;
}

uint64_t add_part_crc(const struct algorithm *algorithm, uint64_t crc, uint64_t part_crc) {
    uint8_t bytes[PART_CRC_BYTES];
    for (size_t at = 0; at < PART_CRC_BYTES; at++) {
        bytes[at] = (uint8_t)(part_crc >> 8 * (PART_CRC_BYTES - 1 - at));
    }
    return algorithm_update(algorithm, crc, bytes, PART_CRC_BYTES);
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* From the CRC of each MiB, that of the first n MiB for each n. */
static uint32_t *prefix_crcs(const struct algorithm *algorithm, const uint32_t *mib_crcs,
                             uint64_t size) {
    const size_t count = (size_t)count_parts(size, MIB);
    uint32_t *prefixes = allocated(calloc(count + 1, sizeof *prefixes));
    prefixes[0] = (uint32_t)algorithm_empty(algorithm);
    for (size_t at = 0; at < count; at++) {
        prefixes[at + 1] = (uint32_t)hotloop_model_combine(
            algorithm->model, prefixes[at], mib_crcs[at], smaller(MIB, size - (uint64_t)at * MIB));
    }
    return prefixes;
}

static uint64_t composite_of(const struct algorithm *algorithm, const uint32_t *prefixes,
                             uint64_t size, uint64_t part_mibs) {
    const uint64_t count = count_parts(size, MIB);
    uint64_t crc = algorithm_empty(algorithm);
    for (uint64_t first = 0; first < count; first += part_mibs) {
        const uint64_t part_crc = hotloop_model_remove_prefix(
            algorithm->model, prefixes[smaller(first + part_mibs, count)], prefixes[first],
            smaller(part_mibs * MIB, size - first * MIB));
        crc = add_part_crc(algorithm, crc, part_crc);
    }
    return crc;
}

uint64_t search_part_size(const struct algorithm *algorithm, const uint32_t *mib_crcs,
                          uint64_t size, uint64_t crc, uint64_t parts) {
    uint32_t *prefixes = prefix_crcs(algorithm, mib_crcs, size);
    const uint64_t count = count_parts(size, MIB), least = count_parts(count, parts);
    const uint64_t most = parts == 1 || least > PART_MIBS_MAX ? least : PART_MIBS_MAX;
    uint64_t found = 0;
    for (uint64_t mibs = least; found == 0 && mibs <= most && count_parts(count, mibs) == parts;
         mibs++) {
        found = composite_of(algorithm, prefixes, size, mibs) == crc ? mibs * MIB : 0;
    }
    free(prefixes);
    return found;
}
