#include "os/windows.h"

#include <share.h>
#include <sys/stat.h>

enum { LONGEST_PATH = 32768 };

static void set_errno(void) {
    static const int causes[][2] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},      {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},       {ERROR_INVALID_NAME, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},       {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},       {ERROR_INVALID_HANDLE, EBADF},
        {ERROR_DISK_FULL, ENOSPC},           {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_CANT_RESOLVE_FILENAME, ELOOP}};
    errno = EIO;
    for (size_t index = 0; index < LENGTH(causes); index++) {
        errno = (DWORD)causes[index][0] == GetLastError() ? causes[index][1] : errno;
    }
}

/* Without "//?/" a path is limited to MAX_PATH, "x." opens "x", and "nul" and "aux.c" are devices.
 * GetFullPathNameW does the same to names, so it is asked only for the folder that they start in.
 */
static char *full_path(const char *path) {
    const size_t root = root_length(path);
    wchar_t start[4] = L".", found[LONGEST_PATH];
    *found = 0;
    struct string full = {0};
    if (root < 2 || path[1] == ':') {
        MultiByteToWideChar(CP_UTF8, 0, path, (int)(root < 3 ? root : 3), start, 3);
        GetFullPathNameW(start, LONGEST_PATH, found, NULL);
    }
    char *folder = to_utf8(found),
         *absolute = join_path(folder, path + (*folder != '\0' ? root : 0));
    use_slashes(absolute);
    const bool is_raw = strncmp(absolute, "//?/", 4) == 0 || strncmp(absolute, "//./", 4) == 0;
    char *rest = absolute + (is_raw ? 4 : 0);
    clean_path(rest + root_length(rest));
    string_format(&full, "%s%s",
                  is_raw         ? ""
                  : *rest == '/' ? "//?/UNC"
                                 : "//?/",
                  absolute + (!is_raw && *rest == '/'));
    free(folder);
    free(absolute);
    return full.bytes;
}

static wchar_t *to_system_path(const char *path) {
    char *full = full_path(path);
    wchar_t *wide = to_utf16(full);
    for (wchar_t *slash = wide; (slash = wcschr(slash, L'/')) != NULL;) {
        *slash = L'\\';
    }
    free(full);
    return wide;
}

static bool find_each(const char *pattern, void (*visit)(const char *name, void *context),
                      void *context) {
    WIN32_FIND_DATAW found;
    wchar_t *path = to_system_path(pattern);
    HANDLE search = FindFirstFileW(path, &found);
    free(path);
    if (search == INVALID_HANDLE_VALUE) {
        set_errno();
        return GetLastError() == ERROR_FILE_NOT_FOUND;
    }
    do {
        char *name = to_utf8(found.cFileName);
        if (!is_dot_or_two(name)) {
            visit(name, context);
        }
        free(name);
    } while (FindNextFileW(search, &found));
    const bool is_complete = GetLastError() == ERROR_NO_MORE_FILES;
    set_errno();
    FindClose(search);
    return is_complete;
}

static void collect(const char *name, void *names) {
    names_add(names, name);
}

/* Adds the matches of a path whose first `done` bytes are known to have no wildcard, in order. */
static void expand(const char *path, size_t done, struct names *matches) {
    struct os_status status;
    const char *wildcard = strpbrk(path + done, "*?"), *begin = wildcard;
    if (wildcard == NULL) {
        if (os_status_of_path(path, OS_KEEP_LINKS, &status)) {
            names_add(matches, path);
        }
        return;
    }
    while (begin != path && begin[-1] != '/' && begin[-1] != ':') {
        begin--;
    }
    const char *end = wildcard + strcspn(wildcard, "/");
    char *pattern = copy_text((struct text){path, end});
    struct names names = {0};
    const bool is_listed = find_each(pattern, collect, &names);
    names_sort(&names);
    for (size_t index = 0; is_listed && index < names.count; index++) {
        struct string match = {0};
        string_format(&match, "%.*s%s%s", (int)(begin - path), path, names.at[index], end);
        expand(match.bytes, match.length - strlen(end), matches);
        free(match.bytes);
    }
    names_free(&names);
    free(pattern);
}

/* Names get forward slashes, so that a list reads the same on any system. A pattern that matches
 * nothing stands for itself, and is reported as missing. */
void os_expand(const char *operand, struct names *matches) {
    char *path = copy_string(operand);
    use_slashes(path);
    expand(path, strncmp(path, "//?/", 4) == 0 ? 4 : 0, matches);
    if (matches->count == 0) {
        names_add(matches, path);
    }
    free(path);
}

static HANDLE open_handle(const char *path, DWORD access, DWORD flags) {
    wchar_t *name = to_system_path(path);
    HANDLE handle =
        CreateFileW(name, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    OPEN_EXISTING, flags, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        set_errno();
    }
    free(name);
    return handle;
}

/* Drivers that bypass the mount manager, as RAM disks do, give no final path. */
static char *final_path(const char *path, DWORD flags) {
    HANDLE handle = open_handle(*path != '\0' ? path : ".", FILE_READ_ATTRIBUTES,
                                FILE_FLAG_BACKUP_SEMANTICS | flags);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    wchar_t found[LONGEST_PATH];
    const DWORD length = GetFinalPathNameByHandleW(handle, found, LONGEST_PATH, 0);
    CloseHandle(handle);
    char *real = length > 0 && length < LONGEST_PATH ? to_utf8(found) : full_path(path);
    use_slashes(real);
    return real;
}

char *os_real_path(const char *path) {
    return final_path(path, 0);
}

char *os_real_name(const char *path) {
    return final_path(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

/* Cloud and deduplicated files are reparse points too, but only a surrogate stands for a name. */
static bool is_link(HANDLE handle) {
    FILE_ATTRIBUTE_TAG_INFO tag;
    return GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) &&
           (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static bool status_of_handle(HANDLE handle, struct os_status *status) {
    BY_HANDLE_FILE_INFORMATION found;
    *status = (struct os_status){.kind = OS_OTHER};
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    /* Whatever won't describe itself is read as a stream. */
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &found)) {
        return true;
    }
    status->kind = found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link(handle)
                       ? OS_LINK
                   : found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER
                                                                       : OS_FILE;
    status->size = joined(found.nFileSizeHigh, found.nFileSizeLow);
    status->modified =
        joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
    FILE_BASIC_INFO times;
    if (GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times)) {
        status->changed = (uint64_t)times.ChangeTime.QuadPart;
    }
    status->device = found.dwVolumeSerialNumber;
    status->file = joined(found.nFileIndexHigh, found.nFileIndexLow);
    return true;
}

bool os_status_of_path(const char *path, enum os_links links, struct os_status *status) {
    const DWORD link_flag = links == OS_KEEP_LINKS ? FILE_FLAG_OPEN_REPARSE_POINT : 0;
    HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS | link_flag);
    const bool is_found = status_of_handle(handle, status);
    if (handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    }
    return is_found;
}

bool os_status_of_open(int descriptor, struct os_status *status) {
    return status_of_handle(handle_of(descriptor), status);
}

int os_open(const char *path) {
    HANDLE handle = open_handle(path, GENERIC_READ, FILE_FLAG_SEQUENTIAL_SCAN);
    if (handle == INVALID_HANDLE_VALUE) {
        const int error = errno;
        struct os_status status;
        const bool is_folder =
            os_status_of_path(path, OS_FOLLOW_LINKS, &status) && status.kind == OS_FOLDER;
        errno = is_folder ? EISDIR : error;
        return -1;
    }
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
    }
    return descriptor;
}

static int64_t read_handle(int descriptor, void *buffer, size_t size, OVERLAPPED *position) {
    DWORD count = 0;
    if (ReadFile(handle_of(descriptor), buffer, (DWORD)size, &count, position) ||
        GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE) {
        return count;
    }
    set_errno();
    return -1;
}

/* A write of no bytes to a pipe arrives as a read of none, which isn't the end while it is open. */
int64_t os_read(int descriptor, void *buffer, size_t size) {
    int64_t count;
    do {
        count = read_handle(descriptor, buffer, size, NULL);
    } while (count == 0 && GetFileType(handle_of(descriptor)) == FILE_TYPE_PIPE &&
             PeekNamedPipe(handle_of(descriptor), NULL, 0, NULL, NULL, NULL));
    return count;
}

int64_t os_read_at(int descriptor, void *buffer, size_t size, uint64_t offset) {
    OVERLAPPED position = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    return read_handle(descriptor, buffer, size, &position);
}

/* Reading moves a file's position here, so it is opened to append. */
int os_open_temporary(void) {
    wchar_t *name = allocated(_wtempnam(NULL, L"hotloop"));
    const int descriptor =
        _wopen(name, _O_RDWR | _O_APPEND | _O_CREAT | _O_EXCL | _O_BINARY | _O_TEMPORARY,
               _S_IREAD | _S_IWRITE);
    free(name);
    return descriptor;
}

uint64_t os_end_of_hole(int descriptor, uint64_t offset) {
    (void)descriptor;
    return offset;
}

static int open_to_write(const char *path, int flags) {
    wchar_t *name = to_system_path(path);
    const int descriptor =
        _wsopen(name, flags | _O_CREAT | _O_BINARY, _SH_DENYWR, _S_IREAD | _S_IWRITE);
    free(name);
    return descriptor;
}

/* A second caller is refused, and doesn't wait. */
int os_open_locked(const char *path) {
    return open_to_write(path, _O_RDWR);
}

/* It inherits its folder's permissions. */
int os_create_like(const char *path, int like) {
    (void)like;
    return open_to_write(path, _O_WRONLY | _O_TRUNC);
}

/* Open files can't be renamed. */
bool os_replace(int created, const char *created_path, int locked, const char *locked_path) {
    wchar_t *from = to_system_path(created_path), *to = to_system_path(locked_path);
    bool is_replaced = _commit(created) == 0;
    _close(created);
    _close(locked);
    if (is_replaced && !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        set_errno();
        is_replaced = false;
    }
    free(from);
    free(to);
    return is_replaced;
}

void os_remove(const char *path) {
    wchar_t *name = to_system_path(path);
    DeleteFileW(name);
    free(name);
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context),
                    void *context) {
    char *pattern = join_path(path, "*");
    const bool is_listed = find_each(pattern, visit, context);
    free(pattern);
    return is_listed;
}
