/* Criterion starts each test by executing the test program again, which leaves the emulator: on
 * x86 the test would then pass on the real CPU. This sends that one call back through QEMU. */
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((visibility("default"), used)) int execve(const char *path, char *const argv[],
                                                        char *const envp[]) {
    char *qemu = getenv("HOTLOOP_TEST_QEMU");
    if (qemu == NULL || strcmp(argv[0], "boxfort-worker") != 0) {
        return (int)syscall(SYS_execve, path, argv, envp);
    }
    char *const emulated[] = {qemu, "-0", argv[0], (char *)path, NULL};
    return (int)syscall(SYS_execve, qemu, emulated, envp);
}
