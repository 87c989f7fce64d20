/* The process, its console, and text. */
#include "os/windows.h"

#include <shellapi.h>

/* A unit of UTF-16 takes at most three bytes of UTF-8, and a byte of anything at most one unit. */
char *to_utf8(const wchar_t *text) {
    const size_t room = 3 * wcslen(text) + 1;
    char *converted = scratch(room);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, converted, (int)room, NULL, NULL);
    return converted;
}

wchar_t *to_utf16(const char *text) {
    const size_t room = strlen(text) + 1;
    wchar_t *converted = scratch(room * sizeof *converted);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, converted, (int)room);
    return converted;
}

bool os_is_utf8(const char *string) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, string, -1, NULL, 0) > 0;
}

/* By way of UTF-16LE, which is the system's own. */
struct text os_convert(struct text text, enum encoding from, enum encoding to) {
    const int size = (int)text_length(text);
    wchar_t *wide = memcpy(scratch(2 * (size_t)size + 2), text.begin, (size_t)size);
    int count = size % 2 == 0 ? size / 2 : 0;
    if (from == BYTES || from == WINDOWS_1252) {
        const UINT page = from == BYTES ? CP_UTF8 : 1252;
        count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, text.begin, size, wide, size);
    }
    for (int at = 0; at < count && (from == UTF16_BE || to == UTF16_BE); at++) {
        wide[at] = __builtin_bswap16(wide[at]);
    }
    char *result = to == BYTES ? scratch(3 * (size_t)count + 1) : (char *)wide;
    const int length = to != BYTES ? 2 * count
                                   : WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count,
                                                         result, 3 * count, NULL, NULL);
    result[length] = '\0';
    errno = EILSEQ;
    const bool is_whole = length > 0 || size == 0;
    return from == to ? text : is_whole ? (struct text){result, result + length} : (struct text){0};
}

static UINT callers_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(callers_code_page);
}

/* Lists are written as on every other system: UTF-8, with LF. The console needs each character in
 * one write, so stderr is buffered. */
char **os_start(int *argc, char **argv) {
    for (int descriptor = OS_STDIN; descriptor <= OS_STDERR; descriptor++) {
        _setmode(descriptor, _O_BINARY);
    }
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    callers_code_page = GetConsoleOutputCP();
    if (callers_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), argc);
    argv = words != NULL ? scratch(((size_t)*argc + 1) * sizeof *argv) : NULL;
    for (int index = 0; argv != NULL && index <= *argc; index++) {
        argv[index] = index < *argc ? to_utf8(words[index]) : NULL;
    }
    LocalFree(words);
    return argv;
}

const char *os_cpu(void) {
    return joined("Windows; ", or_else(getenv("PROCESSOR_IDENTIFIER"), "unknown"));
}

size_t os_usable_cores(void) {
    DWORD_PTR process, system;
    const bool is_known = GetProcessAffinityMask(GetCurrentProcess(), &process, &system);
    return is_known && process != 0 ? (size_t)__builtin_popcountll(process) : 1;
}

bool os_is_terminal(int descriptor) {
    DWORD mode;
    return GetConsoleMode(handle_of(descriptor), &mode) &&
           SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* The C library has 2048 descriptors, which is more than the command ever asks for. */
size_t os_spare_descriptors(size_t most) {
    return most;
}

/* PathMatchSpecW would split at ";", and take "*.*" for everything. After a mismatch, the last "*"
 * takes one more character. */
static bool matches(const wchar_t *pattern, const wchar_t *name) {
    const wchar_t *star = NULL, *resume = name;
    while (*name != 0) {
        if (*pattern == L'*') {
            star = ++pattern;
            resume = name;
        } else if (*pattern == *name || *pattern == L'?') {
            name += 1 + (*pattern++ == L'?' && IS_HIGH_SURROGATE(*name));
        } else if ((pattern = star) != NULL) {
            name = ++resume;
        } else {
            return false;
        }
    }
    return pattern[wcsspn(pattern, L"*")] == 0;
}

bool os_matches(const char *pattern, const char *name) {
    return matches(CharUpperW(to_utf16(replaced(pattern, "\\", "/"))), CharUpperW(to_utf16(name)));
}
