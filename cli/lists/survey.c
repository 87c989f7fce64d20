/* Settles what one line leaves open. The list is read again as far as it takes, so none is held. */
#include "lists/lists.h"

/* `note` gets each line, and returns whether to go on. */
static void survey(struct list *list, bool (*note)(struct list *, const struct entry *)) {
    SCRATCH_SCOPE;
    struct lines *lines = lines_again(list->lines);
    struct dialect dialect = list->dialect;
    dialect.header = (struct table){0};
    dialect.seen = 0;
    for (uint64_t bad_lines = 0; !is_hopeless(lines->number - bad_lines, bad_lines);) {
        SCRATCH_SCOPE;
        struct entry entry;
        dialect.formats = list->dialect.formats;
        if (!next_entry(list, lines, &dialect, &entry) || !note(list, &entry)) {
            return;
        }
        bad_lines += entry.format == NULL && entry.sure_formats == 0 && !entry.is_comment;
    }
}

/* A line that starts with "#" or ";" may be a comment, so it has no say, unless under a header.
 * Where SFV and a table with tabs come to the same, there is nothing more to settle. */
static bool note_format(struct list *list, const struct entry *entry) {
    unsigned *set = &list->dialect.formats;
    const bool is_row = entry->sure_formats == TABLE;
    if (entry->format != NULL && (is_row || !entry->is_comment)) {
        list->folder = folder_for(list, entry->format);
    }
    if (!is_row && (entry->sure_formats == 0 || entry->has_mark)) {
        return true;
    }
    *set = is_row ? TABLE : narrowed(*set, entry->sure_formats);
    const bool is_either = entry->format == &sfv_format && entry->table.separator != 0;
    return (*set & (*set - 1)) != 0 && !(is_either && !text_is_all(entry->digest, isdigit));
}

void settle_format(struct list *list) {
    survey(list, note_format);
}

static bool note_number(struct list *list, const struct entry *entry) {
    if (entry->format == NULL || entry->is_comment ||
        entry->format->bit & (TAG | CKSUM | BESIDE_LIST)) {
        return true;
    }
    if (!entry->claim.is_number || entry->claim.certainty < CERTAIN || entry->table.is_decimal) {
        list->dialect.numbers = entry->claim.is_number ? NUMBERS_DECIMAL : NUMBERS_HEX;
    }
    return entry->claim.is_number;
}

void settle_numbers(struct list *list) {
    survey(list, note_number);
    list->dialect.numbers = MOST(list->dialect.numbers, NUMBERS_HEX);
}

static bool note_file(struct list *list, const struct entry *entry) {
    if (entry->format != NULL) {
        census_add(&list->census, join_path(list->folder, relative(list, entry->name)));
    }
    return true;
}

bool is_listed(void *context, const char *path) {
    struct list *list = context;
    if (!list->has_census) {
        list->has_census = true;
        survey(list, note_file);
    }
    return census_has(&list->census, path);
}
