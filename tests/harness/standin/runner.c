/* Runs each test in a process of its own, as Criterion does. It takes `--filter SUITE/NAME`. */
#include <criterion/criterion.h>

#include <errno.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TESTS_MAX = 128 };

static struct {
    const char *name;
    void (*body)(void);
} tests[TESTS_MAX];
static int count;

void standin_add(const char *name, void (*body)(void)) {
    if (count == TESTS_MAX) {
        standin_fail(__FILE__, __LINE__, "too many tests");
    }
    tests[count].name = name;
    tests[count++].body = body;
}

void standin_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
    fputc('\n', stderr);
    va_end(arguments);
    _exit(1);
}

int main(int argc, char **argv) {
    int tested = 0, failing = 0, crashing = 0;
    for (int index = 0; index < count; index++) {
        if (argc == 3 && fnmatch(argv[2], tests[index].name, 0) != 0) {
            continue;
        }
        const pid_t child = fork();
        if (child < 0 && errno == ENOSYS) { /* under Bochs, where a failure ends the run */
            tests[index].body();
            tested++;
            continue;
        }
        if (child == 0) {
            tests[index].body();
            _exit(0);
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
            fprintf(stderr, "[FAIL] %s\n", tests[index].name);
            failing++;
            crashing += WIFSIGNALED(status);
        }
        tested++;
    }
    printf("Tested: %d | Passing: %d | Failing: %d | Crashing: %d\n", tested, tested - failing,
           failing, crashing);
    return failing > 0 || tested == 0;
}
