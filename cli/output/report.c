#include "output/output.h"

#include <pthread.h>
#include <time.h>

/* A write for each line costs as much as checking a small file. So after the first few, lines share
 * one that a pipe takes whole, and a clock sends those that are left waiting. */
enum { LINES_AT_ONCE = 64, WRITE_MAX = 4096, TICKS_A_SECOND = 50, TICKS_A_DRAWING = 10 };

static const char ERASE_LINE[] = "\r\033[K";

/* The standard streams are the process's, and so is this. */
static struct {
    pthread_mutex_t lock;
    bool is_terminal, is_muted, has_clock, shows_progress, is_drawn;
    size_t lines, waiting;
} out = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* Not an atomic, since some 32-bit CPUs have none this wide. */
static struct {
    pthread_mutex_t lock;
    uint64_t bytes;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER};

static uint64_t progress_after(uint64_t bytes) {
    pthread_mutex_lock(&progress.lock);
    bytes = progress.bytes += bytes;
    pthread_mutex_unlock(&progress.lock);
    return bytes;
}

/* With the lock. _Exit, because other threads may still be reading. */
static void flush(void) {
    fputs(out.is_drawn ? ERASE_LINE : "", stderr);
    fflush(stderr);
    out.is_drawn = false;
    out.waiting = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        if (errno != EPIPE) {
            fprintf(stderr, "hotloop: cannot write the output: %s\n", strerror(errno));
            fflush(stderr);
        }
        _Exit(EXIT_FAILED);
    }
}

static void *run_clock(void *unused) {
    const double start = os_seconds();
    for (uint64_t tick = 1; tick != 0; tick++) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / TICKS_A_SECOND}, NULL);
        const double megabytes = (double)progress_after(0) / 1e6;
        pthread_mutex_lock(&out.lock);
        if (out.waiting > 0) {
            flush();
        }
        /* With nothing read yet, the user may still be typing. */
        if (out.shows_progress && tick >= TICKS_A_SECOND && tick % TICKS_A_DRAWING == 0 &&
            megabytes > 0) {
            fprintf(stderr, "%s%.1f MB read, %.1f MB/s", ERASE_LINE, megabytes,
                    megabytes / (os_seconds() - start));
            fflush(stderr);
            out.is_drawn = true;
        }
        pthread_mutex_unlock(&out.lock);
    }
    return unused;
}

static bool start_clock(void) {
    pthread_t thread;
    return out.has_clock = out.has_clock || (pthread_create(&thread, NULL, run_clock, NULL) == 0 &&
                                             pthread_detach(thread) == 0);
}

void report_start(void) {
    static char buffer[256 * 1024];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    out.is_terminal = os_is_terminal(OS_STDOUT);
}

/* The lock is kept, to hold off the clock. */
void report_end(void) {
    pthread_mutex_lock(&out.lock);
    flush();
}

void report_mute(void) {
    out.is_muted = true;
}

void progress_start(void) {
    out.shows_progress = !out.is_muted && os_is_terminal(OS_STDERR);
    (void)(out.shows_progress && start_clock());
}

void progress_add(uint64_t bytes) {
    if (out.shows_progress) {
        progress_after(bytes);
    }
}

void print_line(const char *line, char end) {
    line = out.is_terminal ? visibly(line) : line;
    pthread_mutex_lock(&out.lock);
    if (out.waiting + strlen(line) >= WRITE_MAX) {
        flush();
    }
    if (!out.is_muted) {
        out.waiting += fwrite(line, 1, strlen(line), stdout) + 1;
        putchar(end);
    }
    if (out.lines++ < LINES_AT_ONCE || !start_clock()) {
        flush();
    }
    pthread_mutex_unlock(&out.lock);
}

void print_message(const char *message, bool is_of_usage) {
    const char *end = is_of_usage ? "\nTry 'hotloop --help'.\n" : "\n";
    pthread_mutex_lock(&out.lock);
    flush();
    fputs(is_of_usage || !out.is_muted ? joined("hotloop: ", visibly(message), end) : "", stderr);
    fflush(stderr);
    pthread_mutex_unlock(&out.lock);
}
