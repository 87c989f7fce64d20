#include "lists/lists.h"

enum { MESSAGES_MAX = 5, BAD_LINES_PER_GOOD = 1000 };

struct algorithms chosen_or(const struct settings *settings, const char *usual) {
    struct algorithms set = settings->asked.algorithms;
    if (set.count == 0) {
        algorithms_add_named(&set, settings->registry, usual);
        set.count = settings->is_exact ? 1 : set.count;
    }
    return set;
}

static struct dialect dialect_of(const struct settings *settings, const char *path) {
    const struct style *asked = &settings->asked;
    struct dialect dialect = {settings->registry, chosen_or(settings, USUAL_LABELS),
                              .asked = asked->format != NULL ? asked->format->bit : 0};
    if (dialect.asked == DIGEST_FIRST) {
        dialect.numbers = asked->form == FORM_DECIMAL ? NUMBERS_DECIMAL : NUMBERS_HEX;
        dialect.asked |= ONE_BLANK | (asked->form == FORM_DECIMAL ? TABLES : 0);
    }
    const char *ending = or_else(strrchr(path, '.'), "");
    dialect.is_sfv = dialect.asked & BESIDE_LIST || strcasecmp(ending, ".sfv") == 0;
    dialect.formats = dialect.asked != 0 ? dialect.asked : dialect.is_sfv ? SFV : ALL_FORMATS;
    dialect.is_exact = settings->is_exact;
    dialect.has_chosen_model = asked->algorithms.count > 0;
    return dialect;
}

/* "" if it is the current one, or if the list is a pipe or a descriptor. */
static const char *folder_of_list(const char *path) {
    const char *real = os_real_path(folder_of(path), OS_FOLLOW_LINKS);
    const bool is_descriptor = is_same(path, "/dev/stdin") || starts_with(path, "/dev/fd/") ||
                               starts_with(path, "/proc/self/fd/");
    const bool is_current = real != NULL && is_same(real, os_real_path("", OS_FOLLOW_LINKS));
    return is_descriptor || is_current ? "" : folder_of(path);
}

const char *folder_for(const struct list *list, const struct format *format) {
    const bool is_beside = is_beside_list(format, &list->dialect);
    return or_else(list->settings->files.folder, is_beside ? list->own_folder : "");
}

struct list *list_open(const struct settings *settings, const char *path, struct source *source) {
    struct list *list = scratch(sizeof *list);
    *list = (struct list){settings, is_same(path, "-") ? "standard input" : path,
                          folder_of_list(path), .dialect = dialect_of(settings, path)};
    list->listings = (struct listings){is_listed, .owner = list};
    list->lines = lines_start(source, settings->files.uses_nul);
    list->dialect.has_no_escapes = list->lines->ends_with_nul;
    list->dialect.has_one_folder = settings->files.folder != NULL || *list->own_folder == '\0';
    list->folder = folder_for(list, &sfv_format); /* if all its lines look like comments */
    settle_format(list);
    return list;
}

bool next_entry(struct list *list, struct lines *lines, struct dialect *dialect,
                struct entry *entry) {
    const enum line_status status = lines_next(lines);
    if (status == LINE_READ_ERROR && !list->is_unreadable) {
        complain_after(lines->source->pool, "%s: %s", list->name, lines->text);
        list->is_unreadable = true;
    }
    *entry =
        status == LINE_OK ? entry_read(lines->text, dialect) : (struct entry){.fault = lines->text};
    if (entry->format == &cksum_format && !lines->ends_with_nul && lines->encoding == BYTES) {
        lines->next +=
            cksum_extend_name(entry, lines_peek(lines, NAME_BYTES_MAX), lines->has_bare_lf);
    }
    if (is_same(entry->name, "")) {
        *entry = (struct entry){.fault = "the name is empty"};
    }
    return status < LINE_END;
}

bool is_hopeless(uint64_t good_lines, uint64_t bad_lines) {
    return bad_lines >= BAD_LINES_PER_GOOD * (good_lines + 1);
}

/* Why a line whose file is surely missing is a bad line instead, or NULL. Too little of a digest
 * doesn't make a file missing. */
static const char *fault_if_missing(const struct list *list, const struct entry *entry) {
    const char *line = list->lines->text;
    if (entry->is_comment ||
        entry->fit <= (entry->claim.digest.form == FORM_DECIMAL ? WEAK : SHORT_DIGEST)) {
        const bool may_be_title =
            (list->entries == 0 || list->dialect.seen & TABLES) && entry->sure_formats == 0;
        const bool is_text = line != entry->fault; /* or else it says why there is none */
        const char *hint = formatted(". If '%.60s' is a title or a total, remove it", line);
        return joined(or_else(entry->fault, line_fault(line, &list->dialect)),
                      is_text && may_be_title ? hint : "");
    }
    if (starts_with(line, "# ") && entry->fit < LABELLED && !list->settings->ignores_missing) {
        return "this # line reads as an entry whose file is missing; start a comment with ;";
    }
    return NULL;
}

static void take_entry(struct list *list, struct entry *entry, target_visit *visit, void *context) {
    struct lines *lines = list->lines;
    if (entry->claim.is_number && entry->claim.digest.form != FORM_DECIMAL &&
        list->dialect.numbers == NUMBERS_UNKNOWN) {
        settle_numbers(list);
        *entry = entry_read(lines->text, &list->dialect);
    }
    struct target target = {entry->name, .entry = entry, .lines = lines};
    const char *fault = entry->format != NULL ? locate(list, &target) : NULL;
    if (entry->is_comment && !target.exists &&
        !(entry->has_mark && starts_with_a_file(list, lines->text))) {
        return;
    }
    if (!target.exists && target.doubt == NULL) {
        fault = or_else(fault_if_missing(list, entry), fault);
    }
    list->entries += fault == NULL || entry->sure_formats != 0;
    list->has_other_digests |= entry->has_other_digests;
    if (fault == NULL) {
        visit(context, &target);
    } else if (list->bad_lines++ < MESSAGES_MAX || list->settings->warns) {
        complain_after(lines->source->pool, "%s: line %" PRIu64 ": %s", list->name, lines->number,
                       fault);
    }
}

void list_read(struct list *list, target_visit *visit, void *context) {
    while (!is_hopeless(list->entries, list->bad_lines)) {
        SCRATCH_SCOPE;
        struct entry entry;
        if (!next_entry(list, list->lines, &list->dialect, &entry)) {
            break;
        }
        take_entry(list, &entry, visit, context);
    }
    listings_free(&list->listings);
    map_clear(&list->stand_ins, free);
    census_free(&list->census);
    source_close(list->lines->source);
    pool_drain(list->lines->source->pool);
    if (list->bad_lines > MOST(list->entries, 1) * MESSAGES_MAX) {
        complain("%s: this is not a list of CRCs; 'hotloop sum' makes one", list->name);
    } else if (list->bad_lines > MESSAGES_MAX && !list->settings->warns) {
        complain("%s: -w shows all the lines that were not understood", list->name);
    }
}
