/* NetBSD's, with the one register that matters. */
#include <stdint.h>

struct aarch64_sysctl_cpu_id {
    uint64_t before[5], ac_aa64isar0, after[11];
};
