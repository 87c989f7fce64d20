/* The process, its console, and text. */
#include "os/windows.h"

#include <shellapi.h>

char *to_utf8(const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *converted = allocated(malloc((size_t)size));
    WideCharToMultiByte(CP_UTF8, 0, text, -1, converted, size, NULL, NULL);
    return converted;
}

wchar_t *to_utf16(const char *text) {
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *converted = allocated(calloc((size_t)count + 1, sizeof *converted));
    MultiByteToWideChar(CP_UTF8, 0, text, -1, converted, count);
    return converted;
}

bool os_is_utf8(struct text text) {
    return text.begin == text.end || MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.begin,
                                                         (int)text_length(text), NULL, 0) > 0;
}

/* By way of UTF-16LE, which is the system's own. */
bool os_convert(struct string *result, enum encoding to, struct text text, enum encoding from) {
    const int size = (int)text_length(text);
    wchar_t *wide = allocated(calloc((size_t)size + 1, sizeof *wide));
    int count = size % 2 == 0 ? size / 2 : 0;
    if (from == UTF16_LE || from == UTF16_BE) {
        memcpy(wide, text.begin, (size_t)size);
    } else {
        count = MultiByteToWideChar(from == BYTES ? CP_UTF8 : 1252, MB_ERR_INVALID_CHARS,
                                    text.begin, size, wide, size);
    }
    for (int at = 0; at < count && (from == UTF16_BE || to == UTF16_BE); at++) {
        wide[at] = __builtin_bswap16(wide[at]);
    }
    char *narrow = allocated(malloc(3 * (size_t)count + 1));
    const int length = to != BYTES ? 2 * count
                                   : WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count,
                                                         narrow, 3 * count, NULL, NULL);
    string_add(result, to != BYTES ? (char *)wide : narrow, (size_t)length);
    free(wide);
    free(narrow);
    errno = EILSEQ;
    return length > 0 || size == 0;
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
    if (words == NULL) {
        return NULL;
    }
    argv = allocated(calloc((size_t)*argc + 1, sizeof *argv));
    for (int index = 0; index < *argc; index++) {
        argv[index] = to_utf8(words[index]);
    }
    LocalFree(words);
    return argv;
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
    char *slashed = copy_string(pattern);
    use_slashes(slashed);
    wchar_t *wide_pattern = to_utf16(slashed), *wide_name = to_utf16(name);
    const bool is_match = matches(CharUpperW(wide_pattern), CharUpperW(wide_name));
    free(slashed);
    free(wide_pattern);
    free(wide_name);
    return is_match;
}
