/* What the parts of hotloop sum --update share. */
#ifndef CLI_UPDATE_H
#define CLI_UPDATE_H

#include "lists/lists.h"

/* What a list's entries show of the style in which to add to it. */
struct habits {
    struct style style; /* its algorithms are those of the last file's tags */
    char *last_name;

    /* An entry to test the claims of, and its file. */
    struct claim sample;
    char *sample_path;
    uint64_t sample_size;
};

struct update {
    const struct settings *settings;
    const char *path;
    const struct list *list; /* as it was read */
    struct os_status known;  /* as it was last seen, with size 0 if there was none */
    struct census listed, added_files;
    struct habits habits;
    struct style style; /* with no algorithm until it is needed */
    struct pool *pool;
    bool is_stopped, has_doubts; /* the first by bad usage */
    _Atomic bool has_failed, cannot_save;
    uint64_t not_reread;

    /* What --refresh was given. */
    struct census named;
    struct map folders;                /* by their real names, with a slash at the end */
    struct named_folder *being_walked; /* or NULL */
    struct names names;

    /* While the pool runs, only its callback has these. */
    struct buffer splices, unsaved;
    bool needs_newline;
    uint64_t added, changed, dropped;
    double next_save;
};

/* ---- imitate.c ---- */

const struct format *imitated(const struct entry *entry); /* what a line like it is written in */
void habits_note_entry(struct habits *habits, const struct target *target, bool may_have_changed);

/* Whether there is a style to write that file in. The first time that there isn't, it says why. */
bool choose_style(struct update *update, const char *path);

/* ---- refresh.c ---- */

input_visit name_for_refresh; /* before the list is read */
bool is_to_refresh(struct update *update, const struct target *target);
target_visit submit_edit;
file_done judge_edit;

/* ---- rewrite.c ---- */

/* The bytes from `begin` to `end` are to become `text`. Splices are added in the file's order. */
void add_splice(struct buffer *splices, uint64_t begin, uint64_t end, struct text text);

/* Returns an error, which is ERROR_CHANGED if something else has written to the file, or 0. */
int rewrite(const char *path, struct os_status *known, const struct buffer *splices);

#endif
