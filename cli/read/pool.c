#include "read/read.h"

#include <pthread.h>

/* QUEUE bounds memory. Each thread has one file open, and the submitter has a few of its own. */
enum { QUEUE = 128, THREADS_MAX = 256, SUBMITTERS_FILES = 6 };

struct job {
    void *context;
    uint64_t range;
    uint64_t unclaimed; /* the bytes at the end of a split file that no thread has taken */
    size_t readers;
    bool is_done;
    struct file file;
};

/* Jobs are numbered as they come, and returned <= started <= submitted. */
struct pool {
    pthread_mutex_t lock;
    pthread_cond_t has_work, has_result;
    struct job jobs[QUEUE];
    uint64_t returned, started, submitted;
    size_t split_jobs; /* those with unclaimed bytes */
    size_t helpers_max, helper_count, idle_helpers;
    bool is_holding, is_returning, is_closing; /* the first, the job after those submitted */
    file_done *done;
    void *owner;
    pthread_t helpers[THREADS_MAX];
    uint8_t *buffer;
};

static void *help(void *argument);

/* On a page's boundary, where the system copies fastest. */
static uint8_t *new_buffer(void) {
    uint8_t *room = scratch(FILE_BUFFER + 4096);
    return room + -(uintptr_t)room % 4096;
}

/* Unless it says otherwise, each static function here is entered and left with the lock held. */

static struct job *job_at(struct pool *pool, uint64_t number) {
    return &pool->jobs[number % QUEUE];
}

/* Threads start only when there is work for them. If one can't, the others do its part. */
static void call_for_help(struct pool *pool) {
    if (pool->idle_helpers > 0) {
        pthread_cond_signal(&pool->has_work);
    } else if (pool->helper_count < pool->helpers_max) {
        const int error = pthread_create(&pool->helpers[pool->helper_count], NULL, help, pool);
        pool->helper_count += error == 0;
        pool->helpers_max = error == 0 ? pool->helpers_max : pool->helper_count;
    }
}

/* Whichever thread is free hands the results back, so none waits for a long read to end. But
 * before a small file a helper leaves them, as their memory is in the submitter's cache, and a
 * thread that is alone puts them off, as the code that reads is in its own. */
static void finish(struct pool *pool, struct job *job, const uint8_t *buffer) {
    job->is_done = true;
    const bool is_busy = (buffer != pool->buffer || pool->helpers_max == 0) &&
                         pool->split_jobs == 0 && pool->started < pool->submitted &&
                         job_at(pool, pool->started)->file.is_small;
    if (!pool->is_returning && !is_busy) {
        pool->is_returning = true;
        for (; pool->returned < pool->submitted && (job = job_at(pool, pool->returned))->is_done;
             pool->returned++) {
            SCRATCH_SCOPE;
            pthread_mutex_unlock(&pool->lock);
            pool->done(pool->owner, &job->file, job->context);
            free(job->context);
            for (size_t index = 0; index < job->file.sums.count; index++) {
                free(job->file.sums.at[index].parts);
            }
            pthread_mutex_lock(&pool->lock);
        }
        pool->is_returning = false;
    }
    pthread_cond_broadcast(&pool->has_result);
}

static void read_next_range(struct pool *pool, struct job *job, uint8_t *buffer) {
    const uint64_t offset = job->file.sums.size - job->unclaimed;
    const uint64_t size = LEAST(job->range, job->unclaimed);
    job->unclaimed -= job->file.error == 0 ? size : job->unclaimed;
    if (job->unclaimed == 0) {
        pool->split_jobs--;
    } else {
        call_for_help(pool);
        pthread_cond_broadcast(&pool->has_result); /* the submitter may be waiting, and can help */
    }
    job->readers++;
    pthread_mutex_unlock(&pool->lock);
    uint64_t shares[SUMS_MAX] = {0};
    const int error = file_read_range(&job->file, offset, offset + size, buffer, shares);
    pthread_mutex_lock(&pool->lock);
    for (size_t index = 0; index < job->file.sums.count; index++) {
        job->file.sums.at[index].crc ^= shares[index];
    }
    job->file.error = job->file.error != 0 ? job->file.error : error;
    if (--job->readers == 0 && job->unclaimed == 0) {
        file_close(&job->file);
        finish(pool, job, buffer);
    }
}

/* Without the lock. It waits until so many jobs have been handed back. */
static void wait_for(struct pool *pool, uint64_t count) {
    pthread_mutex_lock(&pool->lock);
    while (pool->returned < count) {
        pthread_cond_wait(&pool->has_result, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

static void start_next_job(struct pool *pool, uint8_t *buffer) {
    SCRATCH_SCOPE;
    const uint64_t number = pool->started++;
    struct job *job = job_at(pool, number);
    struct file *file = &job->file;
    pthread_mutex_unlock(&pool->lock);
    const bool is_open = file->error == 0 && !file_read_small(file, buffer) && file_open(file);
    const bool is_split = is_open && (job->range = file_begin_ranges(file)) != 0;
    if (is_open && !is_split) {
        /* A stream may have been named twice. Before a small file, results may be left waiting. */
        wait_for(pool, file_is_stream(file) && !file->is_small ? number : 0);
        file_read_whole(file, buffer);
        file_close(file);
    }
    pthread_mutex_lock(&pool->lock);
    if (!is_split) {
        finish(pool, job, buffer);
        return;
    }
    /* The opener stays until every range is taken, so the job never lacks a thread. */
    job->unclaimed = file->sums.size;
    pool->split_jobs++;
    while (number >= pool->returned && job->unclaimed > 0) {
        read_next_range(pool, job, buffer);
    }
}

/* Does the oldest piece of work that there is, or returns false. */
static bool work_once(struct pool *pool, uint8_t *buffer) {
    for (uint64_t number = pool->returned; pool->split_jobs > 0; number++) {
        if (job_at(pool, number)->unclaimed > 0) {
            read_next_range(pool, job_at(pool, number), buffer);
            return true;
        }
    }
    if (pool->started == pool->submitted) {
        return false;
    }
    start_next_job(pool, buffer);
    return true;
}

/* Without the lock. */
static void *help(void *argument) {
    struct pool *pool = argument;
    SCRATCH_SCOPE;
    uint8_t *buffer = new_buffer();
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_closing) {
        if (!work_once(pool, buffer)) {
            pool->idle_helpers++;
            pthread_cond_wait(&pool->has_work, &pool->lock);
            pool->idle_helpers--;
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* Without the lock. Submits the job that is held, and works or waits until `pending` are left.
 * A thread that is alone empties the queue once it starts on it. */
static void settle(struct pool *pool, uint64_t pending) {
    pthread_mutex_lock(&pool->lock);
    pool->submitted += pool->is_holding;
    if (pool->is_holding && pool->submitted - pool->returned > 1) {
        call_for_help(pool);
    }
    pool->is_holding = false;
    pending = pool->helpers_max == 0 && pool->submitted - pool->returned > pending ? 0 : pending;
    while (pool->submitted - pool->returned > pending) {
        if (!work_once(pool, pool->buffer)) {
            pthread_cond_wait(&pool->has_result, &pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
}

struct pool *pool_create(size_t threads, file_done *done, void *owner) {
    struct pool *pool = scratch(sizeof *pool);
    *pool = (struct pool){PTHREAD_MUTEX_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          .done = done,
                          .owner = owner,
                          .buffer = new_buffer()};
    const size_t helpers = LEAST(threads, THREADS_MAX) - 1;
    const size_t spare = helpers > 0 ? os_spare_descriptors(SUBMITTERS_FILES + helpers) : 0;
    pool->helpers_max = spare > SUBMITTERS_FILES ? spare - SUBMITTERS_FILES : 0;
    return pool;
}

struct file *pool_add(struct pool *pool, void *context) {
    settle(pool, QUEUE - 1);
    struct job *job = memset(job_at(pool, pool->submitted), 0, offsetof(struct job, file.sums.at));
    job->context = context;
    pool->is_holding = true;
    return &job->file;
}

struct file *pool_add_input(struct pool *pool, const struct input *input) {
    struct input *copy = packed(input, sizeof *input, 2);
    struct file *file = pool_add(pool, copy);
    file->path = copy->path;
    file->error = copy->error;
    return file;
}

struct file *pool_held(struct pool *pool) {
    return pool->is_holding ? &job_at(pool, pool->submitted)->file : NULL;
}

void pool_drain(struct pool *pool) {
    if (pool != NULL) {
        settle(pool, 0);
    }
}

void drain_and_say(struct pool *pool, const char *message) {
    pool_drain(pool);
    print_message(message, false);
}

void pool_destroy(struct pool *pool) {
    settle(pool, 0);
    pthread_mutex_lock(&pool->lock);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (size_t index = 0; index < pool->helper_count; index++) {
        pthread_join(pool->helpers[index], NULL);
    }
}

static void keep_match(void *match, const struct file *file, void *claim) {
    *(struct match *)match = file_match(file, claim);
}

struct match read_and_match(const char *path, const struct claim *claim, uint64_t part_size) {
    struct match match = {0};
    struct pool *pool = pool_create(1, keep_match, &match);
    struct file *file = pool_add(pool, packed(claim, sizeof *claim, 0));
    file->path = path;
    claim_request(claim, part_size, &file->sums);
    pool_destroy(pool);
    return match;
}
