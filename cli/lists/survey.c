/* Settles what one line leaves open. The list is read again as far as it takes, so none is held. */
#include "lists/lists.h"

/* `note` gets each line that could be an entry, and returns whether to go on. */
static void survey(struct list *list, bool (*note)(struct list *, const struct entry *)) {
    SCRATCH_SCOPE;
    struct lines *lines = lines_again(list->lines);
    struct dialect dialect = list->dialect;
    dialect.header = (struct table){0};
    dialect.seen = 0;
    uint64_t bad_lines = 0;
    for (bool goes_on = true; goes_on && !is_hopeless(lines->number - bad_lines, bad_lines);) {
        SCRATCH_SCOPE;
        const enum line_status status = lines_next(lines);
        if (status == LINE_READ_ERROR && !list->is_unreadable) {
            complain_after(lines->source->pool, "%s: %s", list->name, lines->text);
            list->is_unreadable = true;
        }
        const struct entry entry =
            status == LINE_OK ? next_entry(lines, &dialect) : (struct entry){0};
        const bool is_entry = entry.format != NULL || entry.sure_formats != 0;
        bad_lines += !is_entry && !entry.is_comment;
        goes_on = status < LINE_END && (!is_entry || note(list, &entry));
    }
}

/* A line that starts with "#" or ";" may be a comment, so it has no say. Where SFV and a table with
 * tabs come to the same, there is nothing more to settle. */
static bool note_format(struct list *list, const struct entry *entry) {
    unsigned *set = &list->dialect.formats;
    const bool has_say =
        entry->sure_formats == TABLE || (entry->sure_formats != 0 && !entry->has_mark);
    if (has_say) {
        *set = entry->sure_formats == TABLE ? TABLE : narrowed(*set, entry->sure_formats);
    }
    const bool is_settled = has_say && (*set & (*set - 1)) == 0;
    const struct format *format =
        is_settled && *set & entry->sure_formats ? formats[__builtin_ctz(*set)] : entry->format;
    if (format != NULL && (has_say || !entry->is_comment)) {
        list->folder = folder_for(list, format);
    }
    const bool is_either = entry->format == &sfv_format && entry->table.separator != 0;
    return !is_settled && !(has_say && is_either && !text_is_all(entry->digest, isdigit));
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
