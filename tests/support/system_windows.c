#include "system.h"

#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

size_t page_size(void) {
    return 4096;
}

uint8_t *map_zeros(size_t size) {
    uint8_t *pages = VirtualAlloc(NULL, size + 2 * page_size(), MEM_RESERVE, PAGE_NOACCESS);
    return pages != NULL ? VirtualAlloc(pages + page_size(), size, MEM_COMMIT, PAGE_READWRITE)
                         : NULL;
}

bool forbid_page(uint8_t *page) {
    DWORD before;
    return VirtualProtect(page, page_size(), PAGE_NOACCESS, &before);
}

/* The new process runs the same test again, and passes over the other arguments. */
bool holds_in_a_new_process(bool (*check)(int), int argument) {
    const char *chosen = getenv("HOTLOOP_TEST_ARGUMENT");
    if (chosen != NULL) {
        if (atoi(chosen) == argument) {
            _exit(!check(argument));
        }
        return true;
    }
    char setting[64];
    snprintf(setting, sizeof setting, "HOTLOOP_TEST_ARGUMENT=%d", argument);
    _putenv(setting);
    const intptr_t status = _spawnv(_P_WAIT, _pgmptr, (const char *const *)__argv);
    _putenv("HOTLOOP_TEST_ARGUMENT=");
    return status == 0;
}
