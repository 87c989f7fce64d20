/* What the files for Windows share. */
#ifndef CLI_WINDOWS_H
#define CLI_WINDOWS_H

#include "os/os.h"

#include <fcntl.h>
#include <io.h>
#include <wchar.h>
#include <windows.h>

char *to_utf8(const wchar_t *text);
wchar_t *to_utf16(const char *text);

#define handle_of(descriptor) ((HANDLE)_get_osfhandle(descriptor))

#endif
