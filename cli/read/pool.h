/* Reads files on several threads, and hands them back in the order they came in. */
#ifndef CLI_POOL_H
#define CLI_POOL_H

#include "read/file.h"

/* Gets the pool's owner and the file's context. It runs on any thread, but for one file at a time.
 */
typedef void file_done(void *owner, const struct file *file, void *context);

struct pool;

/* The submitting thread is one of `threads`. */
struct pool *pool_create(size_t threads, file_done *done, void *owner);

/* A file whose error is already set is only handed back. Its path must last until then. */
void pool_submit(struct pool *pool, const struct file *file, void *context);

/* Submits a file that has a name to show. That is its context, which the receiver frees. */
void pool_submit_named(struct pool *pool, const struct sums *wanted, const char *name,
                       const char *path, int error);

/* Returns when every file has been handed back. */
void pool_drain(struct pool *pool);

void pool_destroy(struct pool *pool);

/* Reads one file, on this thread. */
struct match file_match(const char *path, const struct claim *claim, uint64_t part_size);

#endif
