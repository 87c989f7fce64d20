/* Which kinds of core the machine has. One with big and little cores follows the big ones, where
 * the scheduler puts any heavy work. */
#include "architecture.h"

#if defined(TARGET_IS_ARM64) && !HAS_ONE_BACKEND
#if IS_LINUX
#include "hwcaps.h"

#include <fcntl.h>
#include <unistd.h>

/* MIDR_EL1 has the maker in bits 24 to 31, and the part number in bits 4 to 15. */
static uint32_t id_of(uint64_t midr) {
    return CPU_ID(midr >> 24 & 0xff, (uint32_t)midr >> 4 & 0xfff);
}

#define CPU(...)
#define ANY_CPU(...)
#define LITTLE_CPU(vendor, first, last, tuning)                                                    \
    || (id >= CPU_ID(vendor, first) && id <= CPU_ID(vendor, last))

static bool is_little(uint32_t id) {
    return false
#include CPU_TABLE
        ;
}

/* 0 if the core is absent or offline. The first call may come from a signal handler, so this uses
 * no stdio. The file holds "0x" and 16 digits. */
static uint64_t midr_of(unsigned core) {
    static const char folder[] = "/sys/devices/system/cpu/cpu";
    static const char file[] = "/regs/identification/midr_el1";
    char path[sizeof folder + 2 + sizeof file], text[18], *next = path + sizeof folder - 1;
    copy_bytes(path, folder, sizeof folder);
    if (core >= 10) {
        *next++ = (char)('0' + core / 10);
    }
    *next++ = (char)('0' + core % 10);
    copy_bytes(next, file, sizeof file);

    uint64_t midr = 0;
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return 0;
    }
    const bool is_read = read(descriptor, text, sizeof text) == sizeof text;
    for (size_t at = 2; is_read && at < sizeof text; at++) {
        midr = midr << 4 | (uint64_t)(text[at] <= '9' ? text[at] - '0' : text[at] - 'a' + 10);
    }
    close(descriptor);
    return midr;
}

/* Only a call on a little core opens a file. Machines that mix the kinds have few cores. */
uint32_t hotloop_id_of_big_cores(void) {
    enum { KERNEL_ANSWERS_MRS = 1 << 11, CORES_READ = 16 };
    uint64_t midr;
    if (!(hwcaps(HWCAP_FIRST) & KERNEL_ANSWERS_MRS)) {
        return 0;
    }
    __asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
    for (unsigned core = 0; core < CORES_READ && is_little(id_of(midr)); core++) {
        const uint64_t other = midr_of(core);
        midr = other != 0 ? other : midr;
    }
    return id_of(midr);
}
#else
uint32_t hotloop_id_of_big_cores(void) {
    return 0;
}
#endif
#endif
