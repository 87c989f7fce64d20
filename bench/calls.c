#include "calls.h"

#include <stdio.h>
#include <stdlib.h>

/* More random sizes than a branch predictor can learn. */
enum { RANDOM_CALLS = 16000, LARGEST = FROM_MEMORY, CALLS_MAX = LARGEST / 512 };

const char *const traces[3] = {"wal_insert_select", "wal_copy_binary",
                               "wal_pgbench_after_checkpoint"};

static hotloop_piece pieces[CALLS_MAX];
static size_t record_sizes[CALLS_MAX];
static struct calls list;

static void begin(void) {
    list = (struct calls){.pieces = pieces, .record_sizes = record_sizes};
}

static void add(size_t size, size_t offset, bool starts_record) {
    static const uint8_t *buffer;
    if (buffer == NULL) {
        buffer = random_bytes(LARGEST + 64);
    }
    if (starts_record) {
        record_sizes[list.records++] = 0;
    }
    if (list.records > 0) {
        record_sizes[list.records - 1]++;
    }
    pieces[list.count++] = (hotloop_piece){buffer + offset, size};
    list.bytes += size;
}

const struct calls *fixed_calls(size_t size, size_t misalignment, enum chaining chaining) {
    begin();
    do {
        add(size, misalignment, chaining == CHAINED && list.count == 0);
    } while (list.count < 512 && list.bytes < 1 << 20);
    return &list;
}

const struct calls *random_calls(size_t least, size_t most, enum chaining chaining) {
    begin();
    while (list.count < RANDOM_CALLS && list.bytes < 64 << 20) {
        const size_t size = least + (size_t)random_word() % (most - least + 1);
        add(size, (size_t)random_word() % 4096, chaining == CHAINED && list.count == 0);
    }
    return &list;
}

static void shuffle(void) {
    for (size_t left = list.count; left > 1; left--) {
        const size_t other = (size_t)random_word() % left;
        const hotloop_piece moved = pieces[other];
        pieces[other] = pieces[left - 1];
        pieces[left - 1] = moved;
    }
}

const struct calls *pool_calls(enum pool pool, size_t size, enum order order) {
    const size_t slot = size > LARGEST / CALLS_MAX ? size : LARGEST / CALLS_MAX;
    begin();
    for (size_t offset = 0; offset + slot <= (size_t)pool; offset += slot) {
        add(size, offset + (size_t)random_word() % (slot - size + 1), false);
    }
    if (order == AT_RANDOM) {
        shuffle();
    }
    return &list;
}

const struct calls *traced_calls(const char *trace) {
    char line[4096];
    snprintf(line, sizeof line, "%s/%s.tsv", TRACE_FOLDER, trace);
    FILE *file = fopen(line, "r");
    if (file == NULL || fgets(line, sizeof line, file) == NULL) {
        perror(trace);
        exit(1);
    }
    begin();
    while (list.count < CALLS_MAX && fgets(line, sizeof line, file) != NULL) {
        char *field = line;
        const size_t size = strtoul(field, &field, 10), offset = strtoul(field, &field, 10);
        add(size, offset, strtoul(field, &field, 10) != 0);
    }
    fclose(file);
    return &list;
}

void race_pools(const char *group, const struct contender *contenders, size_t count) {
    static const size_t sizes[] = {512,   1024,  2048,  4096,   4200,   8192,
                                   16384, 32768, 65536, 262144, 1 << 20};
    static const struct {
        const char *name;
        enum pool pool;
        enum order order;
    } patterns[] = {{"L3 in sequence", FROM_L3, IN_SEQUENCE},
                    {"L3 at random", FROM_L3, AT_RANDOM},
                    {"memory in sequence", FROM_MEMORY, IN_SEQUENCE},
                    {"memory at random", FROM_MEMORY, AT_RANDOM}};
    for (const size_t *size = sizes; size != sizes + LENGTH(sizes); size++) {
        for (size_t at = 0; at < LENGTH(patterns); at++) {
            race_calls(group, patterns[at].name,
                       pool_calls(patterns[at].pool, *size, patterns[at].order), contenders, count);
        }
    }
}

void race_cold_call(const char *group, size_t size, const struct contender *contenders,
                    size_t count) {
    begin();
    add(size, 0, false);
    race(&(struct event){group, "cold", &list, 1, size, true}, contenders, count);
}

void race_calls(const char *group, const char *pattern, const struct calls *calls,
                const struct contender *contenders, size_t count) {
    race(&(struct event){group, pattern, calls, calls->count, calls->bytes, false}, contenders,
         count);
}
