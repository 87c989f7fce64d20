/* What a call leaves behind: how deep it goes on the stack, and the state of the vector unit. */
#include "subject.h"

#include <hotloop/batch.h>
#include <hotloop/scan.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST = 600000 };

#ifdef _SC_MINSIGSTKSZ
#define SYSTEM_FRAME sysconf(_SC_MINSIGSTKSZ)
#else
#define SYSTEM_FRAME MINSIGSTKSZ
#endif

static struct guarded source, target;
static const char *const model_names[] = {
    "CRC-32C",        "CRC-32",        "CRC-64/XZ",  "CRC-64/NVME", "CRC-32/BZIP2",
    "CRC-16/T10-DIF", "CRC-16/KERMIT", "CRC-16/ARC", "CRC-8/SMBUS", "CRC-24/OPENPGP"};
static hotloop_model *models[LENGTH(model_names)];
static hotloop_byteset set;
static uint64_t masks[2 * (LONGEST / 64 + 1)];

static void prepare(void) {
    source = guarded_bytes(LONGEST);
    target = guarded_bytes(LONGEST);
    for (size_t index = 0; index < LENGTH(models); index++) {
        models[index] = subject_named(model_names[index]).model;
    }
    cr_assert(hotloop_byteset_init(&set, "ab", 2, 0) == HOTLOOP_OK, "the set is refused");
}

/* Where time is short, the longest size that is tested stands for all above 64 KiB. */
static size_t size_after(size_t size) {
    if (cases(2) == 2 || size <= 64 * 1024) {
        return size + 1 + size / 2;
    }
    const size_t last = longest_tested() < LONGEST ? longest_tested() : LONGEST - 1;
    return size < last ? last : LONGEST;
}

/* Takes each way out of each kernel, and calls `after` each time. */
static void call_everything(void (*after)(size_t size)) {
    for (size_t size = 0; size < LONGEST; size = size_after(size)) {
        const hotloop_piece piece = {source.begin, size};
        for (size_t index = 0; index < BUILT_IN; index++) {
            computed(&built_in[index], 0, source.begin, size);
            after(size);
        }
        for (size_t index = 0; index < LENGTH(models); index++) {
            hotloop_model_update(models[index], 0, source.begin, size);
            after(size);
            hotloop_model_update_pieces(models[index], 0, &piece, 1);
            after(size);
            hotloop_model_copy(models[index], 0, target.begin, source.begin, size);
            after(size);
            hotloop_model_verify_blocks(models[index], 0, source.begin, size, 0,
                                        size < 2000 ? 12 : 2, source.begin, 4, 0,
                                        HOTLOOP_BIG_ENDIAN);
            after(size);
            hotloop_model_patch(models[index], 0, target.begin, source.begin, size, size);
            after(size);
        }
        hotloop_trimmed_size_bulk(source.begin, size, 0);
        after(size);
        hotloop_find_masked32_bulk(source.begin, size / 4, 0xff, 1);
        after(size);
        hotloop_find_in_set_bulk(source.begin, size, &set);
        after(size);
        hotloop_byte_masks(source.begin, size, "ab", 2, masks);
        after(size);
    }
}

#ifndef _WIN32 /* whose threads and signals take no stack of the caller's */
static void do_nothing(size_t size) {
    (void)size;
}

static void *call_on_this_stack(void *frame) {
    *(void **)frame = __builtin_frame_address(0);
    call_everything(do_nothing);
    return NULL;
}

Test(footprint, no_call_takes_8_kib_of_stack) {
    prepare();
    const struct guarded stack = guarded_bytes(1 << 20);
    hotloop_backend_select("slice4");
    call_everything(do_nothing); /* lets the dynamic linker finish, on another stack */
    FOR_EACH_TUNING () {
        memset(stack.begin, 0xa5, 1 << 20);
        pthread_attr_t attributes;
        pthread_t thread;
        uint8_t *frame = NULL, *deepest = stack.begin;
        pthread_attr_init(&attributes);
        pthread_attr_setstack(&attributes, stack.begin, 1 << 20);
        cr_assert(pthread_create(&thread, &attributes, call_on_this_stack, &frame) == 0, "thread");
        pthread_join(thread, NULL);
        while (*deepest == 0xa5) {
            deepest++;
        }
        cr_assert(frame - deepest > 0 && frame - deepest <= 8192, "%s takes %td bytes",
                  hotloop_backend_tuning(), frame - deepest);
    }
}

static volatile uint64_t computed_in_handler;

static void on_signal(int number) {
    (void)number;
    computed_in_handler = computed(&built_in[CRC32], 0, source.begin, LONGEST);
}

/* It is the first call as well. The stack has a guard page below it. */
Test(footprint, a_signal_handler_needs_8_kib_more_than_the_system) {
    source = guarded_bytes(LONGEST);
    const struct guarded room = guarded_bytes((size_t)SYSTEM_FRAME + 8192);
    const stack_t stack = {.ss_sp = room.begin, .ss_size = (size_t)(room.end - room.begin)};
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    cr_assert(sigaltstack(&stack, NULL) == 0 && sigaction(SIGUSR1, &action, NULL) == 0, "set-up");
    cr_assert(raise(SIGUSR1) == 0, "no signal");
    ASSERT_SAME(computed_in_handler, expected(&built_in[CRC32], 0, source.begin, LONGEST), "%s",
                "in the handler");
}
#endif

#if defined(__i386__) && !defined(_WIN32)
static void call_everything_here(void) {
    call_everything(do_nothing);
}

Test(footprint, a_stack_aligned_to_4_bytes_will_do) {
    prepare();
    FOR_EACH_TUNING () {
        void (*call)(void) = call_everything_here;
        __asm__ volatile(
            "mov %%esp, %%esi; and $-16, %%esp; sub $4, %%esp; call *%0; mov %%esi, %%esp"
            : "+a"(call)
            :
            : "esi", "ecx", "edx", "cc", "memory");
        ASSERT_SAME(memcmp(target.begin, source.begin, 9000) == 0, true, "%s", "the copy");
    }
}
#endif

#ifdef __x86_64__
#include <cpuid.h>

/* XGETBV 1 tells which parts of the register file are in use. */
static bool upper_halves_are_dirty(void) {
    const unsigned ymm_high = 1 << 2, zmm_high = 1 << 6;
    unsigned in_use, high;
    __asm__ volatile("xgetbv" : "=a"(in_use), "=d"(high) : "c"(1));
    return (in_use & (ymm_high | zmm_high)) != 0;
}

static bool can_tell(void) {
    unsigned eax, ebx, ecx, edx;
    if (!__builtin_cpu_supports("avx2") || !__get_cpuid_count(13, 1, &eax, &ebx, &ecx, &edx) ||
        !(eax & 1 << 2)) {
        return false;
    }
    __asm__ volatile("vpcmpeqb %%ymm0, %%ymm0, %%ymm0" ::: "xmm0");
    const bool noticed = upper_halves_are_dirty();
    __asm__ volatile("vzeroupper");
    return noticed && !upper_halves_are_dirty();
}

static void assert_clean(size_t size) {
    const bool dirty = upper_halves_are_dirty();
    cr_assert(!dirty, "%s, %zu bytes", hotloop_backend_tuning(), size);
}

Test(footprint, upper_vector_halves_are_left_clean) {
    prepare();
    if (!can_tell()) {
        cr_skip_test("this CPU doesn't report the state of its registers");
    }
    FOR_EACH_TUNING () {
        call_everything(assert_clean);
    }
}
#endif
