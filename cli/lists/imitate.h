/* Learns from a list's entries the style in which to add to it. */
#ifndef CLI_IMITATE_H
#define CLI_IMITATE_H

#include "lists/list.h"

/* It starts as {0}. */
struct habits {
    struct style style;
    char *last_name;
    struct algorithms tags; /* of the last file's lines */

    /* An entry to test the claims of, and its file. */
    struct claim sample;
    char *sample_path;
    uint64_t sample_size;
};

void habits_note_entry(struct habits *habits, const struct target *target, bool may_have_changed);

/* After the last entry. */
void habits_note_end(struct habits *habits, const struct list *list);

/* The style of the last entry, or for a list that has none, of the settings. If the entries don't
 * say which CRC they are and -a doesn't either, it reads the smallest of their files to find out.
 * It fails, and says why, if the settings ask for what the list can't take. */
bool imitate(struct style *style, const struct habits *habits, const struct settings *settings,
             const char *list_name, char cause[CAUSE_MAX]);

void habits_free(struct habits *habits);

#endif
