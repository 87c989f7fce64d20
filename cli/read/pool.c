#include "read/pool.h"

#include <pthread.h>
#include <stddef.h>

/* QUEUE bounds memory. Each thread has one file open, and the submitter has a few of its own. */
enum { QUEUE = 128, THREADS_MAX = 256, SUBMITTERS_FILES = 6 };

enum { PAGE = 4096, BUFFER_ROOM = FILE_BUFFER + PAGE };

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
    bool is_returning, is_closing;
    file_done *done;
    void *owner;
    pthread_t helpers[THREADS_MAX];
    uint8_t *buffer, room[BUFFER_ROOM];
};

static void *help(void *argument);

static uint8_t *aligned(uint8_t *room) {
    return room + -(uintptr_t)room % PAGE;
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
        if (pthread_create(&pool->helpers[pool->helper_count], NULL, help, pool) == 0) {
            pool->helper_count++;
        } else {
            pool->helpers_max = pool->helper_count;
        }
    }
}

/* Whichever thread is free hands the results back, so none waits for a long read to end. But a
 * helper that has a small file to read next leaves them, for their memory is in the submitter's
 * cache. */
static void finish(struct pool *pool, struct job *job, const uint8_t *buffer) {
    job->is_done = true;
    const bool is_busy = buffer != pool->buffer && pool->split_jobs == 0 &&
                         pool->started < pool->submitted &&
                         job_at(pool, pool->started)->file.is_small;
    if (!pool->is_returning && !is_busy) {
        pool->is_returning = true;
        for (; pool->returned < pool->submitted && (job = job_at(pool, pool->returned))->is_done;
             pool->returned++) {
            pthread_mutex_unlock(&pool->lock);
            pool->done(pool->owner, &job->file, job->context);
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
    const uint64_t size = job->range < job->unclaimed ? job->range : job->unclaimed;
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
    const int error = file_read_range(&job->file, offset, size, buffer, shares);
    pthread_mutex_lock(&pool->lock);
    file_add_shares(&job->file, shares);
    job->file.error = job->file.error != 0 ? job->file.error : error;
    if (--job->readers == 0 && job->unclaimed == 0) {
        file_end_ranges(&job->file);
        finish(pool, job, buffer);
    }
}

/* Without the lock. A stream may be named twice, so it waits until the jobs before it are done. */
static void wait_for_turn(struct pool *pool, uint64_t number) {
    pthread_mutex_lock(&pool->lock);
    while (pool->returned < number) {
        pthread_cond_wait(&pool->has_result, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

static void start_next_job(struct pool *pool, uint8_t *buffer) {
    const uint64_t number = pool->started++;
    struct job *job = job_at(pool, number);
    pthread_mutex_unlock(&pool->lock);
    const bool is_open =
        job->file.error == 0 && !file_read_small(&job->file, buffer) && file_open(&job->file);
    job->range = is_open ? file_begin_ranges(&job->file) : 0;
    const bool is_split = job->range != 0;
    if (is_open && !is_split) {
        if (file_is_stream(&job->file)) {
            wait_for_turn(pool, number);
        }
        file_read_whole(&job->file, buffer);
    }
    pthread_mutex_lock(&pool->lock);
    if (!is_split) {
        finish(pool, job, buffer);
        return;
    }
    /* The opener stays until every range is taken, so the job never lacks a thread. */
    job->unclaimed = job->file.sums.size;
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
    uint8_t *room = allocated(malloc(BUFFER_ROOM)), *buffer = aligned(room);
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_closing) {
        if (!work_once(pool, buffer)) {
            pool->idle_helpers++;
            pthread_cond_wait(&pool->has_work, &pool->lock);
            pool->idle_helpers--;
        }
    }
    pthread_mutex_unlock(&pool->lock);
    free(room);
    return NULL;
}

/* Works, or waits, until at most `pending` jobs are left. */
static void settle(struct pool *pool, uint64_t pending) {
    while (pool->submitted - pool->returned > pending) {
        if (!work_once(pool, pool->buffer)) {
            pthread_cond_wait(&pool->has_result, &pool->lock);
        }
    }
}

struct pool *pool_create(size_t threads, file_done *done, void *owner) {
    struct pool *pool = allocated(calloc(1, sizeof *pool));
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_result, NULL);
    const size_t helpers = (threads < THREADS_MAX ? threads : THREADS_MAX) - 1;
    const size_t spare = helpers > 0 ? os_spare_descriptors(SUBMITTERS_FILES + helpers) : 0;
    pool->helpers_max = spare > SUBMITTERS_FILES ? spare - SUBMITTERS_FILES : 0;
    pool->done = done;
    pool->owner = owner;
    pool->buffer = aligned(pool->room);
    return pool;
}

void pool_submit(struct pool *pool, const struct file *file, void *context) {
    pthread_mutex_lock(&pool->lock);
    struct job *job = memset(job_at(pool, pool->submitted++), 0, offsetof(struct job, file));
    job->context = context;
    memcpy(&job->file, file,
           offsetof(struct file, sums.at) + file->sums.count * sizeof(struct sum));
    if (pool->submitted - pool->returned > 1) {
        call_for_help(pool);
    }
    settle(pool, pool->helpers_max > 0 ? QUEUE - 1 : 0);
    pthread_mutex_unlock(&pool->lock);
}

void pool_submit_named(struct pool *pool, const struct sums *wanted, const char *name,
                       const char *path, int error) {
    struct string both = {0};
    struct file file = {.sums = *wanted, .error = error};
    string_add(&both, name, strlen(name) + 1);
    string_append(&both, path != NULL ? path : "");
    file.path = path != NULL ? both.bytes + strlen(name) + 1 : NULL;
    pool_submit(pool, &file, both.bytes);
}

void pool_drain(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    settle(pool, 0);
    pthread_mutex_unlock(&pool->lock);
}

void pool_destroy(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    settle(pool, 0);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (size_t index = 0; index < pool->helper_count; index++) {
        pthread_join(pool->helpers[index], NULL);
    }
    free(pool);
}

static void keep_match(void *claim, const struct file *file, void *match) {
    *(struct match *)match = file->error == 0 ? claim_match(claim, &file->sums) : (struct match){0};
}

struct match file_match(const char *path, const struct claim *claim, uint64_t part_size) {
    struct match match = {0};
    struct file file = {.path = path};
    struct pool *pool = pool_create(1, keep_match, (void *)claim);
    claim_request(claim, part_size, &file.sums);
    pool_submit(pool, &file, &match);
    pool_destroy(pool);
    return match;
}
