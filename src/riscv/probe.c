/* Linux's riscv_hwprobe. A kernel before 6.4 lacks the call. */
#include "architecture.h"

#if defined(TARGET_IS_RISCV) && !HAS_ONE_BACKEND

/* <unistd.h> hides this in strict C11. */
long syscall(long number, ...);

uint32_t hotloop_probe(void) {
    enum {
        HWPROBE = 258,
        KEY_EXTENSIONS = 4,
        ZBB = 1 << 4,
        ZBC = 1 << 7,
        ZBKB = 1 << 8,
        ZBKC = 1 << 9
    };
    struct {
        int64_t key;
        uint64_t value;
    } query = {KEY_EXTENSIONS, 0};
    /* With no set of CPUs, the answer is what all of them have. */
    if (syscall(HWPROBE, &query, 1L, 0L, NULL, 0L) != 0) {
        return 0;
    }
    /* The subsets for cryptography have all that the kernels use: clmul, clmulh and rev8. */
    return (query.value & (ZBC | ZBKC) ? HAS_ZBC : 0U) |
           (query.value & (ZBB | ZBKB) ? HAS_ZBB : 0U);
}
#endif
