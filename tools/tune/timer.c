/* The clock of scripts/tune. It prints the tuning in use and the CPU's id, and
 * then answers each line of its input,
 *
 *     JOB MODEL SIZE POOL ORDER BYTES TUNING...
 *
 * with a line of GB/s: for each tuning, one run over about BYTES, in blocks of SIZE from the first
 * POOL bytes of its buffer. JOB is chained, independent, batch or copy. ORDER is sequence or
 * random.
 */
#include "resolver.h"

#include <hotloop/backend.h>
#include <hotloop/batch.h>
#include <hotloop/crc.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BUFFER = 256 << 20, COPY_MAX = 1 << 20, BLOCKS_MAX = BUFFER / 1024, BATCH = 56 };

enum job { CHAINED, INDEPENDENT, BATCHES, COPIES };

struct work {
    enum job job;
    const char *name;
    hotloop_model *model;
    size_t size, count; /* of the pool's blocks */
};

static _Alignas(4096) uint8_t buffer[BUFFER], copied[COPY_MAX];
static const uint8_t *blocks[BLOCKS_MAX];

static void require(bool condition, const char *what, const char *detail) {
    if (!condition) {
        fprintf(stderr, "tune: %s: %s\n", what, detail);
        exit(1);
    }
}

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Small blocks of a large pool are spread over all of it. */
static size_t lay_out_blocks(size_t size, size_t pool, bool at_random) {
    static size_t filled;
    for (; filled < pool; filled++) {
        buffer[filled] = (uint8_t)(filled * filled >> 7);
    }
    const size_t slot = size > pool / BLOCKS_MAX ? size : pool / BLOCKS_MAX, count = pool / slot;
    for (size_t index = 0; index < count; index++) {
        const size_t other = at_random ? (size_t)random() % (index + 1) : index;
        blocks[index] = blocks[other];
        blocks[other] = buffer + index * slot;
    }
    return count;
}

static uint64_t batch_at(const hotloop_model *model, const uint8_t *data, size_t size) {
    uint64_t crcs[BATCH];
    hotloop_model_each_block(model, 0, data, size / BATCH, size / BATCH, BATCH, crcs);
    return crcs[0] + crcs[BATCH - 1];
}

#define OVER_BLOCKS(call)                                                                          \
    for (; calls > 0; calls--, next = next + 1 < work->count ? next + 1 : 0) {                     \
        const uint8_t *data = blocks[next];                                                        \
        const uint64_t crc = is_chained ? sum : 0;                                                 \
        sum = sum - crc + (call);                                                                  \
    }

/* Calls each CRC as its users do. */
INLINE uint64_t run_as(bool is_chained, const struct work *work, size_t next, size_t calls) {
    const size_t size = work->size;
    uint64_t sum = 0;
    if (work->job == BATCHES) {
        OVER_BLOCKS(batch_at(work->model, data, size))
    } else if (work->job == COPIES) {
        OVER_BLOCKS(hotloop_model_copy(work->model, crc, copied, data, size))
    } else if (strcmp(work->name, "CRC-32C") == 0) {
        OVER_BLOCKS(hotloop_crc32c((uint32_t)crc, data, size))
    } else if (strcmp(work->name, "CRC-32") == 0) {
        OVER_BLOCKS(hotloop_crc32((uint32_t)crc, data, size))
    } else if (strcmp(work->name, "CRC-64/NVME") == 0) {
        OVER_BLOCKS(hotloop_crc64_nvme(crc, data, size))
    } else {
        OVER_BLOCKS(hotloop_model_update(work->model, crc, data, size))
    }
    return sum;
}

OUT_OF_LINE uint64_t run(const struct work *work, size_t first, size_t calls) {
    return work->job == CHAINED ? run_as(true, work, first, calls)
                                : run_as(false, work, first, calls);
}

static const char *next_word(char *line) {
    const char *word = strtok(line, " \n");
    require(word != NULL, "a request", "it is too short");
    return word;
}

static void answer(char *line) {
    const char *job = next_word(line);
    struct work work = {.job = strcmp(job, "chained") == 0 ? CHAINED
                               : strcmp(job, "batch") == 0 ? BATCHES
                               : strcmp(job, "copy") == 0  ? COPIES
                                                           : INDEPENDENT,
                        .name = next_word(NULL)};
    work.size = strtoul(next_word(NULL), NULL, 10);
    const size_t pool = strtoul(next_word(NULL), NULL, 10);
    require(work.size > 0 && work.size <= pool && pool <= BUFFER &&
                (work.job != COPIES || work.size <= COPY_MAX),
            "a request", "its sizes don't fit");
    work.count = lay_out_blocks(work.size, pool, strcmp(next_word(NULL), "random") == 0);
    const size_t calls = strtoul(next_word(NULL), NULL, 10) / work.size + 1;
    size_t index;
    require(hotloop_catalogue_find(work.name, &index) == HOTLOOP_OK &&
                hotloop_model_create(hotloop_catalogue_params(index), &work.model) == HOTLOOP_OK,
            "no such model", work.name);

    /* A pool that one run covers is warmed first. In a larger one, each run takes new blocks. */
    const bool is_cached = calls >= work.count;
    static size_t next;
    hotloop_backend_select(NULL);
    const uint64_t right = run(&work, 0, 1);
    run(&work, 0, is_cached ? 2 * calls : 0);
    for (const char *tuning; (tuning = strtok(NULL, " \n")) != NULL; next += calls) {
        require(hotloop_backend_select(tuning) == HOTLOOP_OK, "this CPU can't run", tuning);
        require(run(&work, 0, 1) == right, "a wrong CRC from", tuning);
        const double start = now_ns();
        run(&work, next %= work.count, calls);
        printf("%.4f ", (double)(calls * work.size) / (now_ns() - start));
    }
    putchar('\n');
    hotloop_model_destroy(work.model);
}

int main(void) {
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET((size_t)sched_getcpu(), &one_core);
    if (sched_setaffinity(0, sizeof one_core, &one_core) != 0) {
        perror("tune: cannot pin a core");
    }
    printf("%s %x\n", hotloop_backend_tuning(), (unsigned)(hotloop_features() >> INSTRUCTION_BITS));
    static char line[1 << 14];
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin) != NULL) {
        answer(line);
    }
    return ferror(stdout) != 0;
}
