/* Runs each test in a process of its own, as Criterion does. It takes `--filter SUITE/NAME`, where
 * a last * stands for anything. */
#include <criterion/criterion.h>

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TESTS_MAX = 128, ASSERTION_FAILED = 1 };

static struct test {
    const char *name;
    void (*body)(void);
} tests[TESTS_MAX];
static int count;

void standin_add(const char *name, void (*body)(void)) {
    if (count == TESTS_MAX) {
        standin_fail(__FILE__, __LINE__, "too many tests");
    }
    tests[count++] = (struct test){name, body};
}

void standin_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
    fputc('\n', stderr);
    va_end(arguments);
    fflush(stderr);
    _exit(ASSERTION_FAILED);
}

/* These return 0, ASSERTION_FAILED, or anything else for a crash. */
#ifdef _WIN32
#include <windows.h>

static int run_apart(const struct test *test) {
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    return (int)_spawnl(_P_WAIT, _pgmptr, "test", "--alone", test->name, NULL);
}
#elif defined(__wasi__)
static int run_apart(const struct test *test) {
    test->body(); /* there are no processes, so a failure ends the run */
    return 0;
}
#else
#include <sys/wait.h>

static int run_apart(const struct test *test) {
    const pid_t child = fork();
    if (child < 0 && errno == ENOSYS) { /* under Bochs, where a failure ends the run */
        test->body();
        return 0;
    }
    if (child == 0) {
        test->body();
        _exit(0);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)
               ? WEXITSTATUS(status)
               : -1;
}
#endif

static bool matches(const char *filter, const char *name) {
    const size_t fixed = strcspn(filter, "*");
    return strncmp(filter, name, fixed) == 0 && (filter[fixed] == '*' || name[fixed] == '\0');
}

int main(int argc, char **argv) {
    int tested = 0, failing = 0, crashing = 0;
    for (const struct test *test = tests; test != tests + count; test++) {
        if (argc == 3 && !matches(argv[2], test->name)) {
            continue;
        }
        if (argc == 3 && strcmp(argv[1], "--alone") == 0) {
            test->body();
            return 0;
        }
        const int status = run_apart(test);
        if (status != 0) {
            fprintf(stderr, "[FAIL] %s\n", test->name);
            failing++;
            crashing += status != ASSERTION_FAILED;
        }
        tested++;
    }
    printf("Tested: %d | Passing: %d | Failing: %d | Crashing: %d\n", tested, tested - failing,
           failing, crashing);
    return failing > 0 || tested == 0;
}
