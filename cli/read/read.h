/* Reading files: their checksums, their lines, and which files a command means. */
#ifndef CLI_READ_H
#define CLI_READ_H

#include "crc/crc.h"
#include "output/output.h"

struct pool;

/* ---- file.c: the sums of one file, read in order or as ranges in any order ---- */

enum { FILE_BUFFER = 128 * 1024 }; /* so that what read() has copied is still in the L2 cache */
enum { ERROR_SHRANK = -1, ERROR_CHANGED = -2 }; /* beside the errno values */

struct file {
    const char *path; /* NULL for standard input */
    int error, descriptor;
    struct os_status opened;
    bool is_small;    /* `opened` is known already, and fits the buffer */
    uint64_t enough;  /* for a small file, a first sum that makes the others needless, or 0 */
    struct sums sums; /* AWS_PART_SIZE becomes 0 if the file goes up whole */
};

const char *file_error_message(int error);
bool is_unchanged(const struct os_status *before, const struct os_status *now); /* size and times */
bool file_is_stream(const struct file *file); /* so two readers would get different bytes */
struct match file_match(const struct file *file, const struct claim *claim); /* none on error */

/* A short cut: one read of the size that is known is taken for the file. It returns false if the
 * file isn't small, or isn't as it was known. */
bool file_read_small(struct file *file, uint8_t *buffer);

/* Between these, it is read whole or as ranges. Both set its error. */
bool file_open(struct file *file);
void file_close(struct file *file);
void file_read_whole(struct file *file, uint8_t *buffer);

/* Prepares to read it as ranges, and returns their size, or 0 if it can't or needn't be split. */
uint64_t file_begin_ranges(struct file *file);

/* Returns an error, or 0 and what to XOR into each sum. Threads may call it together. */
int file_read_range(struct file *, uint64_t begin, uint64_t end, uint8_t *buffer, uint64_t *shares);

/* ---- inputs.c: operands and --files-from, found through -C and -r, less --exclude's ---- */

struct selection {
    char **operands; /* ends with NULL */
    struct names name_files, exclusions;
    const char *folder; /* of -C, or NULL */
    const char *root;   /* for name_under, if absolute names are to be kept in that folder */
    bool is_recursive, follows_links, uses_nul;
    bool shows_folders; /* a folder that is to be walked is visited first, with the error EISDIR */
};

struct input {
    const char *name; /* to show */
    const char *path; /* to open; NULL for standard input */
    int error;        /* if it couldn't be looked at */
    bool is_walked;   /* it was found in a folder */
};

/* With none given, it is standard input. It returns false if a file of names couldn't be read. */
typedef void input_visit(void *context, const struct input *input);
bool each_input(const struct selection *, struct pool *pool, input_visit *visit, void *context);
bool has_inputs(const struct selection *selection);

/* ---- walk.c ---- */

/* Visits the names in a folder, in byte order. It returns an error or 0. */
int each_name_sorted(const char *folder, name_visit *visit, void *context);

bool is_excluded(const struct names *patterns, const char *name);

/* ---- pool.c: reads files on several threads, and hands them back in the order they came ---- */

/* It runs on any thread, but for one file at a time. Afterwards the pool frees `context`. */
typedef void file_done(void *owner, const struct file *file, void *context);

/* It is scratch memory. The submitting thread is one of `threads`. */
struct pool *pool_create(size_t threads, file_done *done, void *owner);
void pool_destroy(struct pool *pool);

/* Returns a file to fill in, which is held back until the next call. Its path must last until it is
 * handed back. If its error is set, it isn't read. */
struct file *pool_add(struct pool *pool, void *context);
struct file *pool_add_input(struct pool *pool,
                            const struct input *input); /* a copy is its context */
struct file *pool_held(struct pool *pool);              /* or NULL */

/* Returns when every file has been handed back. What feeds a pool calls it before a message or a
 * wait, so that the output is in order and isn't held up. The pool may be NULL. */
void pool_drain(struct pool *pool);
void drain_and_say(struct pool *pool, const char *message);
#define complain_after(pool, ...) drain_and_say(pool, formatted(__VA_ARGS__))

/* Reads one file, on this thread. */
struct match read_and_match(const char *path, const struct claim *claim, uint64_t part_size);

/* ---- census.c: files by their real names, so that any path to one is recognised ---- */

struct census {
    struct map files;
    char *folder, *real_folder; /* names come a folder at a time, so the last one is kept */
};

bool census_add(struct census *census, const char *path); /* false if it was there already */
bool census_has(struct census *census, const char *path);
void census_free(struct census *census);

/* What doesn't exist of the path is taken as it stands. */
char *real_name(struct census *census, const char *path);

/* What a name means under a folder. If it is absolute and isn't in the folder already, it is taken
 * under it, as tar does. `root` is the folder's real name with a slash at its end, or NULL to leave
 * names as they are. */
const char *name_under(struct census *census, const char *root, const char *name);

/* Whether a relative name gets out of the folder of -C by "..". The folder may be NULL. */
bool leaves_folder(const char *folder, const char *name);
#define LEAVES_FOLDER "its \"..\" leads out of the folder of -C"

/* ---- listings.c ---- */

/* It starts with its first two members alone. */
struct listings {
    bool (*is_taken)(void *owner, const char *path); /* such a file is left out */
    void *owner;
    struct map large, small;
    size_t small_count, hash_count;
    int spill;
};

/* What a name shares with its other cases, Unicode normal forms and code page. */
const char *spelling_key(const char *name);

/* A name is under its key, unless it is that itself, and under one of these if it isn't ASCII. */
#define NOT_ASCII "/not ASCII"
#define NOT_UTF8 "/not UTF-8"

/* The nth of a folder's names under the key, or NULL. */
const char *name_under_key(struct listings *, const char *folder, const char *key, size_t nth);
bool can_be_listed(struct listings *listings, const char *folder); /* or is surely not there */
void listings_free(struct listings *listings);

/* ---- source.c: the bytes of a file or a pipe, for readers that each go at their own pace ---- */

struct source {
    int descriptor;
    struct os_status status;
    struct pool *pool; /* that it feeds */
    uint64_t start;    /* in a file */

    /* What a pipe has given: its first MiB in `head`, and the rest in a temporary file. */
    uint64_t taken;
    struct buffer head;
    int spill, spill_error;
    bool has_ended;
};

/* "-" is standard input, and NULL is empty. It is scratch memory, or NULL with errno set. */
struct source *source_open(const char *path, struct pool *pool);
void source_close(struct source *source);

/* Returns the count, 0 at the end, or -1. The offset skips nothing that hasn't been read. */
int64_t source_read(struct source *source, char *buffer, size_t size, uint64_t offset);

/* ---- lines.c: text however it was saved: UTF-8 or UTF-16, with any line ending or NUL, with or
 * without byte order marks. Bytes that aren't UTF-8 pass through ---- */

enum { LINE_BYTES_MAX = 64 * 1024 };

struct lines {
    struct source *source;
    enum encoding encoding;
    bool ends_with_nul;  /* lines do, and so a name may hold anything else */
    bool has_bare_lf;    /* in its first lines */
    const char *newline; /* the last that was seen, or NULL */

    /* The last line. */
    uint64_t number;
    const char *text;    /* as UTF-8, or why it couldn't be had */
    bool is_unfinished;  /* it is the file's last, and has no ending */
    uint64_t begin, end; /* of its text, in the file */
    size_t trailer;      /* the bytes of a Ctrl-Z that ends the file */

    uint64_t offset; /* of the buffer, in the file */
    int error;
    bool is_exhausted;
    size_t next, filled; /* the last line's ending starts at `next` */
    char buffer[3 * LINE_BYTES_MAX];
};

/* It is scratch memory. NUL ends lines if it seems to, or with `expects_nul` if there is any,
 * or no text yet. */
struct lines *lines_start(struct source *source, bool expects_nul);
struct lines *lines_again(const struct lines *lines); /* another reader, from the start */

/* After LINE_BAD there may be more. */
enum line_status { LINE_OK, LINE_BAD, LINE_END, LINE_READ_ERROR };
enum line_status lines_next(struct lines *lines);
uint64_t lines_after(struct lines *lines); /* where in the file the next line starts */

/* At least `least` bytes from the last line's ending on, or all the rest, with a NUL after them.
 * They stay unread. */
const char *lines_peek(struct lines *lines, size_t least);

#endif
