/* Just enough of Linux to run one static test program under Bochs, where the real one takes minutes
 * to boot. The program is the first Multiboot module. The words on its line that contain "=" are
 * its environment, and the others its arguments. A fault has no handler, and stops Bochs. */
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

enum {
    PAGE = 4096,
    STACK_TOP = 30 << 20,
    MAPPINGS_BEGIN = 64 << 20,
    MAPPINGS_END = 512 << 20,
    PRESENT_AND_WRITABLE = 3,
    CONSOLE_PORT = 0xe9,
    SHUTDOWN_PORT = 0x8900,
};

extern uint64_t page_directory[512];
static _Alignas(PAGE) uint64_t page_tables[(MAPPINGS_END - MAPPINGS_BEGIN) / PAGE];

static void send(uint16_t port, const char *text, size_t size) {
    __asm__ volatile("rep outsb" : "+S"(text), "+c"(size) : "d"(port) : "memory");
}

static void protect(uint64_t address, uint64_t size, bool accessible) {
    for (uint64_t page = address; page < address + size; page += PAGE) {
        page_tables[(page - MAPPINGS_BEGIN) / PAGE] = accessible ? page | PRESENT_AND_WRITABLE : 0;
        __asm__ volatile("invlpg (%0)" : : "r"(page) : "memory");
    }
}

static void clear(uint64_t address, uint64_t words) {
    __asm__ volatile("rep stosq" : "+D"(address), "+c"(words) : "a"(UINT64_C(0)) : "memory");
}

/* Addresses are never used twice. */
static int64_t map(uint64_t size, bool accessible) {
    static uint64_t next = MAPPINGS_BEGIN;
    const uint64_t address = next;
    size = (size + PAGE - 1) / PAGE * PAGE;
    if (size > MAPPINGS_END - next) {
        return -ENOMEM;
    }
    next += size;
    protect(address, size, true);
    clear(address, size / 8);
    protect(address, size, accessible);
    return (int64_t)address;
}

int64_t system_call(int64_t number, const uint64_t *argument) {
    static const char passed[] = "\nexit status 0\n", failed[] = "\nexit status 1\n";
    switch (number) {
    case SYS_write:
        send(CONSOLE_PORT, (const char *)argument[1], argument[2]);
        return (int64_t)argument[2];
    case SYS_openat: /* whatever is written goes to the console */
        return (argument[2] & O_ACCMODE) == O_WRONLY ? 3 : -ENOENT;
    case SYS_close:
    case SYS_lseek:
    case SYS_munmap:
        return 0;
    case SYS_mmap:
        return map(argument[1], argument[2] != 0);
    case SYS_mprotect:
        if (argument[0] >= MAPPINGS_BEGIN) {
            protect(argument[0], argument[1], argument[2] != 0);
        }
        return 0;
    case SYS_brk: /* there is no heap, so malloc maps its memory */
        return 0;
    case SYS_arch_prctl: /* the only use is to set the thread pointer, FS */
        __asm__ volatile("wrmsr" : : "c"(0xc0000100), "a"(argument[1]), "d"(0));
        return 0;
    case SYS_exit_group:
        send(CONSOLE_PORT, argument[0] == 0 ? passed : failed, sizeof passed - 1);
        send(SHUTDOWN_PORT, "Shutdown", 8);
        return 0;
    default:
        return -ENOSYS;
    }
}

static void load(const Elf64_Ehdr *file, const Elf64_Phdr *segments) {
    for (const Elf64_Phdr *segment = segments; segment != segments + file->e_phnum; segment++) {
        const volatile uint8_t *from = (const uint8_t *)file + segment->p_offset;
        for (uint64_t at = 0; segment->p_type == PT_LOAD && at < segment->p_memsz; at++) {
            ((uint8_t *)segment->p_vaddr)[at] = at < segment->p_filesz ? from[at] : 0;
        }
    }
}

/* Appends the words of line that are settings, or those that aren't, and then a NULL. */
static uint64_t *push_words(uint64_t *stack, const char *line, const char *end, bool settings) {
    for (const char *word = line, *next; word < end; word = next + 1) {
        bool is_setting = false;
        for (next = word; *next != '\0'; next++) {
            is_setting |= *next == '=';
        }
        if (is_setting == settings && next != word) {
            *stack++ = (uintptr_t)word;
        }
    }
    *stack++ = 0;
    return stack;
}

void run_module(const uint32_t *multiboot) {
    enum { MODULE_LIST = 6, MODULE_START = 0, MODULE_LINE = 2 };
    const uint32_t *module = (const uint32_t *)(uintptr_t)multiboot[MODULE_LIST];
    const Elf64_Ehdr *file = (const Elf64_Ehdr *)(uintptr_t)module[MODULE_START];
    const Elf64_Phdr *segments = (const Elf64_Phdr *)((uintptr_t)file + file->e_phoff);
    char *line = (char *)(uintptr_t)module[MODULE_LINE], *end = line;
    for (; *end != '\0'; end++) {
        *end = (char)(*end == ' ' ? '\0' : *end);
    }
    for (size_t table = 0; table < sizeof page_tables / PAGE; table++) {
        page_directory[(MAPPINGS_BEGIN >> 21) + table] =
            (uintptr_t)&page_tables[512 * table] | PRESENT_AND_WRITABLE;
    }
    load(file, segments);

    /* What Linux leaves on the stack: argc, argv, the environment and the auxiliary vector. */
    uint64_t *stack = (uint64_t *)STACK_TOP, *next = push_words(stack + 1, line, end, false);
    *stack = (uint64_t)(next - stack) - 2;
    next = push_words(next, line, end, true);
    const uint64_t auxiliary[][2] = {{AT_PHDR, (uintptr_t)segments},
                                     {AT_PHNUM, file->e_phnum},
                                     {AT_PAGESZ, PAGE},
                                     {AT_RANDOM, (uintptr_t)file},
                                     {AT_NULL, 0}};
    for (size_t index = 0; index < sizeof auxiliary / sizeof *auxiliary; index++) {
        *next++ = auxiliary[index][0];
        *next++ = auxiliary[index][1];
    }
    __asm__ volatile("mov %0, %%rsp; jmp *%1"
                     :
                     : "r"(stack), "r"(file->e_entry), "d"(0)
                     : "memory");
}
