/* hotloop sum --update */
#ifndef CLI_UPDATE_H
#define CLI_UPDATE_H

#include "lists/imitate.h"
#include "lists/rewrite.h"
#include "read/pool.h"

/* Adds to a list the files that it lacks. With `refreshes`, it also rereads those that it has, and
 * drops those that are gone. It returns the exit status. */
int update_list(const struct settings *settings, const char *path, bool refreshes);

/* ---- What update.c and refresh.c share ---- */

struct update {
    const struct settings *settings;
    const char *path;
    struct os_status known;
    enum encoding encoding;
    const char *newline; /* "" for NUL */
    size_t trailer;
    struct census listed, added_files;
    struct habits habits;
    struct style style; /* with no algorithm until it is needed */
    struct pool *pool;
    bool is_stopped; /* by bad usage */
    bool has_doubts;
    uint64_t not_reread;

    /* What --refresh was given. A folder ends with a slash. */
    struct census named;
    struct names names, paths;

    /* While the pool runs, only its callback has these. */
    struct splice *edits, **last_edit;
    struct string line, unsaved;
    bool needs_newline, has_failed;
    _Atomic bool cannot_save;
    uint64_t added, changed, dropped;
    double next_save;
};

/* Whether there is a style to write in. The first time that there isn't, it says why. */
bool choose_style(struct update *update, const struct input *input);

/* Adds text in the list's encoding. */
bool add_encoded(const struct update *update, struct string *to, const struct string *text);

void finish_reading(void *update);

/* Notes one of the inputs, which must all be known before the list is read. */
void name_for_refresh(void *context, const struct input *input);

bool is_to_refresh(struct update *update, const struct target *target);

/* Reads the list again, and makes the edits. It returns false if the list can't be read. */
bool refresh_lines(struct update *update);

#endif
