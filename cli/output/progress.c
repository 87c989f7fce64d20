#include "output/progress.h"

#include "os/os.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

static const char ERASE_LINE[] = "\r\033[K";

static pthread_mutex_t terminal = PTHREAD_MUTEX_INITIALIZER;
static bool is_shown, is_stopped;
static _Atomic uint64_t bytes_read;

static void *show_progress(void *unused) {
    const double start = os_seconds();
    nanosleep(&(struct timespec){.tv_sec = 1}, NULL);
    for (bool running = true; running; nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL)) {
        const double megabytes = (double)atomic_load(&bytes_read) / 1e6;
        pthread_mutex_lock(&terminal);
        running = !is_stopped;
        /* With nothing read yet, the user may still be typing. */
        if (running && megabytes > 0) {
            fprintf(stderr, "%s%.1f MB read, %.1f MB/s", ERASE_LINE, megabytes,
                    megabytes / (os_seconds() - start));
            fflush(stderr);
            is_shown = true;
        }
        pthread_mutex_unlock(&terminal);
    }
    return unused;
}

void progress_start(void) {
    pthread_t thread;
    if (os_is_terminal(OS_STDERR) && pthread_create(&thread, NULL, show_progress, NULL) == 0) {
        pthread_detach(thread);
    }
}

void progress_add(uint64_t bytes) {
    atomic_fetch_add_explicit(&bytes_read, bytes, memory_order_relaxed);
}

void progress_hide(void) {
    pthread_mutex_lock(&terminal);
    if (is_shown) {
        fputs(ERASE_LINE, stderr);
        fflush(stderr);
        is_shown = false;
    }
}

void progress_allow(void) {
    pthread_mutex_unlock(&terminal);
}

void progress_stop(void) {
    progress_hide();
    is_stopped = true;
    progress_allow();
}
