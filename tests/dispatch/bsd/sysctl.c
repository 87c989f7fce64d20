/* OpenBSD's and NetBSD's answers, from the emulated CPU's own register, which QEMU lets a program
 * read. With OLD_RELEASE they fail. */
#include "compiler.h"

#include <machine/armreg.h>
#include <machine/cpu.h>
#include <string.h>
#include <sys/sysctl.h>

static int answer(int is_known, const void *value, size_t size, void *old, const size_t *old_size) {
    if (IS_SET(OLD_RELEASE) || !is_known || *old_size != size) {
        return -1;
    }
    memcpy(old, value, size);
    return 0;
}

static uint64_t isar0(void) {
    uint64_t value;
    __asm__("mrs %0, id_aa64isar0_el1" : "=r"(value));
    return value;
}

int sysctl(const int *name, unsigned length, void *old, size_t *old_size, void *new, size_t size) {
    const uint64_t value = isar0();
    return answer(length == 2 && name[0] == CTL_MACHDEP && name[1] == CPU_ID_AA64ISAR0 && !new &&
                      !size,
                  &value, sizeof value, old, old_size);
}

int sysctlbyname(const char *name, void *old, size_t *old_size, const void *new, size_t size) {
    const struct aarch64_sysctl_cpu_id ids = {.ac_aa64isar0 = isar0()};
    return answer(strcmp(name, "machdep.cpu0.cpu_id") == 0 && !new && !size, &ids, sizeof ids, old,
                  old_size);
}
