/* Linked into the command, this makes every disk as a RAM disk is: its files have no final path. */
#include <windows.h>

static DWORD WINAPI no_final_path(HANDLE file, void *path, DWORD room, DWORD flags) {
    (void)file, (void)path, (void)room, (void)flags;
    SetLastError(ERROR_INVALID_FUNCTION);
    return 0;
}

/* It takes the place of the import. */
DWORD(WINAPI *final_path)
(HANDLE, void *, DWORD, DWORD) __asm__("__imp_GetFinalPathNameByHandleW") = no_final_path;
