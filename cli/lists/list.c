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

struct dialect dialect_of(const struct settings *settings, const char *path) {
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

struct list *list_open(const struct settings *settings, const char *path, struct pool *pool) {
    struct source *source = source_open(path, pool);
    if (source == NULL) {
        return NULL;
    }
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

struct entry next_entry(struct lines *lines, struct dialect *dialect) {
    struct entry entry = entry_read(lines->text, dialect);
    if (entry.format == &cksum_format && !lines->ends_with_nul && lines->encoding == BYTES) {
        const char *ahead = lines_peek(lines, NAME_BYTES_MAX);
        const size_t rest = cksum_rest_of_name(ahead, dialect, lines->has_bare_lf);
        if (rest > 0) {
            entry.name = joined(entry.name, copy_text((struct text){ahead, ahead + rest}));
            entry.fit = WEAK;
            entry.fault =
                "its ending or the next line is bad, or else part of a missing file's name";
            lines->next += rest;
        }
    }
    return is_same(entry.name, "") ? (struct entry){.fault = "the name is empty"} : entry;
}

bool is_hopeless(uint64_t good_lines, uint64_t bad_lines) {
    return bad_lines >= BAD_LINES_PER_GOOD * (good_lines + 1);
}

static void refuse_line(struct list *list, const char *cause) {
    if (list->bad_lines++ < MESSAGES_MAX || list->settings->warns) {
        complain_after(list->lines->source->pool, "%s: line %" PRIu64 ": %s", list->name,
                       list->lines->number, cause);
    }
}

/* Why a line can't be checked, or NULL. Too little of a digest doesn't make a file missing. */
static const char *fault_of(const struct list *list, const struct entry *entry,
                            const struct target *target) {
    const char *line = list->lines->text;
    const bool is_absent = !target->exists && target->doubt == NULL;
    const bool is_faint =
        entry->fit <= (entry->claim.digest.form == FORM_DECIMAL ? WEAK : SHORT_DIGEST);
    if (is_absent && (is_faint || entry->is_comment)) {
        const bool may_be_title = list->entries == 0 || list->dialect.seen & TABLES;
        const char *hint = formatted(". If '%.60s' is a title or a total, remove it", line);
        return joined(or_else(entry->fault, line_fault(line, &list->dialect)),
                      may_be_title && entry->sure_formats == 0 ? hint : "");
    }
    if (is_absent && starts_with(line, "# ") && entry->fit < LABELLED &&
        !list->settings->ignores_missing) {
        return "this # line reads as an entry whose file is missing; start a comment with ;";
    }
    if (target->path == NULL) {
        return list->lines->source->descriptor == OS_STDIN
                   ? "it names standard input, which is the list itself"
                   : NULL;
    }
    if (root_length(entry->name) == 0 && !is_same(folder_for(list, entry->format), list->folder)) {
        return joined("the list has SFV's names, which are beside it, and others; say where all "
                      "are, with -C . or -C ",
                      list->own_folder);
    }
    return NULL;
}

static void take_line(struct list *list, target_visit *visit, void *context) {
    struct entry entry = next_entry(list->lines, &list->dialect);
    if (entry.claim.is_number && entry.claim.digest.form != FORM_DECIMAL &&
        list->dialect.numbers == NUMBERS_UNKNOWN) {
        settle_numbers(list);
        entry = next_entry(list->lines, &list->dialect);
    }
    const struct target target = entry.format != NULL ? locate(list, &entry) : (struct target){0};
    if (entry.is_comment && !target.exists &&
        !(entry.has_mark && starts_with_a_file(list, list->lines->text))) {
        return;
    }
    const char *fault = fault_of(list, &entry, &target);
    list->entries += fault == NULL || entry.sure_formats != 0;
    list->has_other_digests |= entry.has_other_digests;
    if (fault != NULL) {
        refuse_line(list, fault);
    } else {
        visit(context, &target);
    }
}

void list_read(struct list *list, target_visit *visit, void *context) {
    enum line_status status;
    do {
        SCRATCH_SCOPE;
        status = lines_next(list->lines);
        if (status == LINE_OK) {
            take_line(list, visit, context);
        } else if (status == LINE_NOT_TEXT || status == LINE_TOO_LONG) {
            refuse_line(list, list->lines->text);
        }
    } while (status < LINE_END && !is_hopeless(list->entries, list->bad_lines));
    listings_free(&list->listings);
    map_clear(&list->stand_ins, free);
    census_free(&list->census);
    source_close(list->lines->source);
    pool_drain(list->lines->source->pool);
    if (status == LINE_READ_ERROR && !list->is_unreadable) {
        complain("%s: %s", list->name, list->lines->text);
        list->is_unreadable = true;
    } else if (list->bad_lines > list->entries * MESSAGES_MAX &&
               (list->bad_lines > MESSAGES_MAX || status != LINE_END)) {
        complain("%s: this is not a list of CRCs; 'hotloop sum' makes one", list->name);
    } else if (list->bad_lines > MESSAGES_MAX && !list->settings->warns) {
        complain("%s: -w shows all the lines that were not understood", list->name);
    }
}
