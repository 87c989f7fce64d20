#include "os/windows.h"

#include <share.h>
#include <sys/stat.h>

enum { LONGEST_PATH = 32768 };

/* Sets errno from the last error, and returns false. */
static bool fail(void) {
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
    return false;
}

/* Without "//?/" a path is limited to MAX_PATH, "x." opens "x", and "nul" and "aux.c" are devices.
 * GetFullPathNameW does the same to names, so it is asked only for the folder they start in. */
static char *full_path(const char *path) {
    const size_t root = root_length(path);
    wchar_t start[4] = L".", found[LONGEST_PATH];
    *found = 0;
    if (root < 2 || path[1] == ':') {
        MultiByteToWideChar(CP_UTF8, 0, path, (int)LEAST(root, 3), start, 3);
        GetFullPathNameW(start, LONGEST_PATH, found, NULL);
    }
    char *full = replaced(join_path(to_utf8(found), path + (*found != 0 ? root : 0)), "\\", "/");
    const bool is_raw = starts_with(full, "//?/") || starts_with(full, "//./");
    char *rest = full + (is_raw ? 4 : 0);
    clean_path(rest + root_length(rest));
    return is_raw ? full : *full == '/' ? joined("//?/UNC", full + 1) : joined("//?/", full);
}

static wchar_t *to_system_path(const char *path) {
    return to_utf16(replaced(full_path(path), "/", "\\"));
}

static bool find_each(const char *pattern, name_visit *visit, void *context) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(to_system_path(pattern), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_FILE_NOT_FOUND || fail();
    }
    do {
        SCRATCH_SCOPE;
        if (leading_dots(to_utf8(found.cFileName)) == 0) {
            visit(to_utf8(found.cFileName), context);
        }
    } while (FindNextFileW(search, &found));
    const bool is_complete = GetLastError() == ERROR_NO_MORE_FILES || fail();
    FindClose(search);
    return is_complete;
}

bool os_list_folder(const char *path, name_visit *visit, void *context) {
    return find_each(join_path(path, "*"), visit, context);
}

static void collect(const char *name, void *names) {
    names_add(names, name);
}

/* Visits in order the matches of a path that has no wildcard in `done`. Returns whether any are. */
static bool expand(const char *done, const char *rest, name_visit *visit, void *context) {
    SCRATCH_SCOPE;
    struct os_status status;
    const char *wildcard = strpbrk(rest, "*?");
    if (wildcard == NULL) {
        const bool exists = os_status_of_path(joined(done, rest), OS_KEEP_LINKS, &status);
        if (exists) {
            visit(joined(done, rest), context);
        }
        return exists;
    }
    const char *end = wildcard + strcspn(wildcard, "/");
    const char *pattern = joined(done, copy_text((struct text){rest, end}));
    const char *folder =
        copy_text((struct text){pattern, MOST(base_name(pattern), pattern + root_length(pattern))});
    struct names names = {0};
    const bool is_listed = find_each(pattern, collect, &names);
    bool has_match = false;
    names_sort(&names);
    for (size_t index = 0; is_listed && index < names.count; index++) {
        has_match |= expand(joined(folder, names.at[index]), end, visit, context);
    }
    names_keep(&names, 0);
    return has_match;
}

/* Names get forward slashes, so that a list reads the same on any system. A pattern that matches
 * nothing stands for itself, and is reported as missing. */
void os_expand(const char *operand, name_visit *visit, void *context) {
    const char *path = replaced(operand, "\\", "/"), *raw = starts_with(path, "//?/") ? "//?/" : "";
    if (!expand(raw, path + strlen(raw), visit, context)) {
        visit(path, context);
    }
}

static HANDLE open_handle(const char *path, DWORD access, DWORD flags) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle =
        CreateFileW(to_system_path(path), access, sharing, NULL, OPEN_EXISTING, flags, NULL);
    return handle != INVALID_HANDLE_VALUE || fail() ? handle : NULL;
}

static HANDLE open_to_ask(const char *path, enum os_links links) {
    const DWORD link_flag = links == OS_KEEP_LINKS ? FILE_FLAG_OPEN_REPARSE_POINT : 0;
    return open_handle(path, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS | link_flag);
}

/* Drivers that bypass the mount manager, as RAM disks do, give no final path. */
const char *os_real_path(const char *path, enum os_links links) {
    HANDLE handle = open_to_ask(*path != '\0' ? path : ".", links);
    if (handle == NULL) {
        return NULL;
    }
    wchar_t found[LONGEST_PATH];
    const DWORD size = GetFinalPathNameByHandleW(handle, found, LONGEST_PATH, 0);
    CloseHandle(handle);
    return size > 0 && size < LONGEST_PATH ? replaced(to_utf8(found), "\\", "/") : full_path(path);
}

/* Cloud and deduplicated files are reparse points too, but only a surrogate stands for a name. */
static bool is_link(HANDLE handle) {
    FILE_ATTRIBUTE_TAG_INFO tag;
    return GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

static bool status_of_handle(HANDLE handle, struct os_status *status) {
    BY_HANDLE_FILE_INFORMATION found;
    *status = (struct os_status){.kind = OS_OTHER};
    /* Whatever won't describe itself is read as a stream. */
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &found)) {
        return handle != INVALID_HANDLE_VALUE;
    }
    status->kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
    if (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link(handle)) {
        status->kind = OS_LINK;
    }
    const FILETIME written = found.ftLastWriteTime;
    status->size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
    status->modified = (uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime;
    FILE_BASIC_INFO times;
    if (GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times)) {
        status->changed = (uint64_t)times.ChangeTime.QuadPart;
    }
    status->device = found.dwVolumeSerialNumber;
    status->file = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow;
    return true;
}

bool os_status_of_path(const char *path, enum os_links links, struct os_status *status) {
    HANDLE handle = open_to_ask(path, links);
    if (handle != NULL) {
        status_of_handle(handle, status);
        CloseHandle(handle);
    }
    return handle != NULL;
}

bool os_status_of_open(int descriptor, struct os_status *status) {
    return status_of_handle(handle_of(descriptor), status);
}

int os_open(const char *path) {
    HANDLE handle = open_handle(path, GENERIC_READ, FILE_FLAG_SEQUENTIAL_SCAN);
    if (handle == NULL) {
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
    const bool has_read = ReadFile(handle_of(descriptor), buffer, (DWORD)size, &count, position) ||
                          GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE;
    return has_read || fail() ? (int64_t)count : -1;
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
    const int flags = _O_RDWR | _O_APPEND | _O_CREAT | _O_EXCL | _O_BINARY | _O_TEMPORARY;
    const int descriptor = _wopen(name, flags, _S_IREAD | _S_IWRITE);
    free(name);
    return descriptor;
}

uint64_t os_end_of_hole(int descriptor, uint64_t offset) {
    (void)descriptor;
    return offset;
}

static int open_to_write(const char *path, int flags) {
    flags |= _O_CREAT | _O_BINARY;
    return _wsopen(to_system_path(path), flags, _SH_DENYWR, _S_IREAD | _S_IWRITE);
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

/* Open files can't be renamed or replaced, and the locked one has had no writer. */
bool os_replace(int created, const char *created_path, int locked, const char *locked_path,
                uint64_t locked_size) {
    (void)locked_size;
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    const bool is_saved = _commit(created) == 0;
    os_close(created);
    os_close(locked);
    return is_saved &&
           (MoveFileExW(to_system_path(created_path), to_system_path(locked_path), flags) ||
            fail());
}

void os_remove(const char *path) {
    DeleteFileW(to_system_path(path));
}
