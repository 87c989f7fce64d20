/* Reads files on several threads, and hands them back in the order they came in. */
#ifndef CLI_POOL_H
#define CLI_POOL_H

#include "io/file.h"

/* Called on the submitting thread, with the submitter's context. */
typedef void file_done(const struct file *file, void *context);

struct pool;

/* The submitting thread is one of `threads`. */
struct pool *pool_create(size_t threads, file_done *done);

/* A file whose error is already set is only handed back. Its path must last until then. */
void pool_submit(struct pool *pool, const struct file *file, void *context);

/* Returns when every file has been handed back. */
void pool_drain(struct pool *pool);

void pool_destroy(struct pool *pool);

#endif
