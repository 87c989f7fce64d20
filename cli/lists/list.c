#include "lists/lists.h"

enum { MESSAGES_MAX = 5, BAD_LINES_PER_ENTRY = 1000 };

static struct list *start(const struct settings *settings, const char *path,
                          struct source *source) {
    const struct style *asked = &settings->asked;
    const bool is_descriptor = is_same(path, "/dev/stdin") || starts_with(path, "/dev/fd/") ||
                               starts_with(path, "/proc/self/fd/");
    struct list *list = scratch(sizeof *list);
    *list = (struct list){settings, path, .name = is_same(path, "-") ? "standard input" : path};
    list->folder = is_descriptor ? "" : folder_of(path);
    list->lines = lines_start(source, settings->files.uses_nul);
    list->dialect = (struct dialect){settings->registry, chosen_or(settings, USUAL_LABELS),
                                     format_by_extension(path), .is_exact = settings->is_exact};
    if (asked->format != NULL) {
        list->dialect.numbers = asked->form == FORM_DECIMAL ? NUMBERS_DECIMAL : NUMBERS_HEX;
    }
    list->dialect.has_chosen = asked->algorithms.count > 0;
    list->dialect.has_no_escapes = list->lines->ends_with_nul;
    return list;
}

struct list *list_open(const struct settings *settings, const char *path, struct pool *pool) {
    struct source *source = source_open(path, pool);
    return source != NULL ? start(settings, path, source) : NULL;
}

struct list *list_scout(const struct list *list) {
    struct list *scout = start(list->settings, list->path, list->lines->source);
    scout->lines->encoding = list->lines->encoding; /* a pipe may have given more to judge by */
    scout->dialect.has_no_escapes = scout->lines->ends_with_nul = list->lines->ends_with_nul;
    scout->is_scout = true;
    return scout;
}

static void refuse_line(struct list *list, const char *cause) {
    if ((list->bad_lines++ < MESSAGES_MAX || list->settings->warns) && !list->is_scout) {
        complain_after(list->lines->source->pool, "%s: line %" PRIu64 ": %s", list->name,
                       list->lines->number, cause);
    }
}

/* A header comes before the rows, and after them it can only be repeated. */
static bool take_header(struct list *list, bool is_marked_as_comment) {
    const struct table found = table_of_header(text_of(list->lines->text), list->dialect.registry);
    if (found.separator == 0 ||
        ((list->has_header || list->has_rows) && !tables_equal(&found, &list->dialect.header))) {
        return false;
    }
    list->dialect.header = found;
    list->dialect.format = &table_format;
    list->has_header |= !is_marked_as_comment;
    list->has_names_first |= list->has_header;
    return true;
}

/* For a line that starts with "#" or ";", and has no file. It may be an entry, or a damaged one,
 * only in a list whose lines start with names. */
static bool is_comment(struct list *list, const char *line) {
    return (!names_a_file(list, line) && (list->is_scout || entry_is_comment(&list->entry))) ||
           (!list->is_scout && !has_names_first(list));
}

/* The line's target, once whatever it depends on in other lines is known. */
static struct target find_target(struct list *list, bool may_be_comment) {
    struct target target = locate(list);
    if (list->entry.count == 0 || (may_be_comment && !target.is_found)) {
        return target;
    }
    const struct reading *reading = target.reading ? target.reading : list->entry.readings[0];
    if (reading->claim.is_number && reading->format->forms & HEX_ONLY &&
        list->dialect.numbers == NUMBERS_UNKNOWN && !list->is_scout) {
        list->dialect.numbers = survey_numbers(list);
        return find_target(list, may_be_comment);
    }
    const struct lines *lines = list->lines;
    if (reading->format->has_raw_names && !lines->ends_with_nul && lines->encoding == BYTES) {
        continue_name(&target, reading, list);
    }
    return target;
}

static void take_line(struct list *list, target_visit *visit, void *context) {
    const char *line = list->lines->text, *first = line + strspn(line, " \t");
    const bool has_mark = *first == '#' || *first == ';';
    struct target target = find_target(list, has_mark);
    const bool is_marked = has_mark && !target.is_found;
    const bool is_entry = target.reading != NULL && (target.exists || !list->is_scout);
    if ((!is_entry && take_header(list, is_marked)) || (is_marked && is_comment(list, first))) {
        /* nothing to check */
    } else if (target.reading == NULL || *target.name == '\0') {
        const char *hint = formatted(". If '%.60s' is a title or a total, remove it", line);
        const bool may_be_such = list->entries == 0 || list->has_rows || list->has_header;
        refuse_line(list, joined(entry_fault(&list->entry), may_be_such ? hint : ""));
    } else if (is_marked && IS_REMARK(first) && !target.reading->is_marked &&
               !list->settings->ignores_missing) {
        refuse_line(list,
                    "this # line reads as an entry whose file is missing; start a comment with ;");
    } else if (target.path == NULL && list->lines->source->descriptor == OS_STDIN) {
        refuse_line(list, "it names standard input, which is the list itself");
    } else {
        list->dialect.format = target.reading->format;
        list->has_rows |= target.reading->format == &table_format;
        list->has_names_first |= target.reading->format->starts_with_name;
        list->has_other_digests |= target.reading->has_other_digests;
        list->entries++;
        target.lines = list->lines;
        visit(context, &target);
    }
}

void list_read(struct list *list, target_visit *visit, void *context) {
    enum line_status status;
    do {
        SCRATCH_SCOPE;
        status = lines_next(list->lines);
        if (status == LINE_OK && !table_is_filler(list->lines->text)) {
            take_line(list, visit, context);
        } else if (status == LINE_NOT_TEXT || status == LINE_TOO_LONG) {
            refuse_line(list, list->lines->text);
        }
    } while (status < LINE_END && !list->has_answer &&
             list->bad_lines < BAD_LINES_PER_ENTRY * (list->entries + 1));
    list->is_unreadable |= status == LINE_READ_ERROR;
    forget_listings(list);
    map_clear(&list->stand_ins, free);
    map_clear(&list->marked_names, NULL);
    census_free(&list->named[AS_WRITTEN]);
    census_free(&list->named[TIDIED]);
    if (list->is_scout) {
        return;
    }
    source_close(list->lines->source);
    pool_drain(list->lines->source->pool);
    if (status == LINE_READ_ERROR) {
        complain("%s: %s", list->name, list->lines->text);
    } else if (list->bad_lines > list->entries * MESSAGES_MAX &&
               (list->bad_lines > MESSAGES_MAX || status != LINE_END)) {
        complain("%s: this is not a list of CRCs; 'hotloop sum' makes one", list->name);
    } else if (list->bad_lines > MESSAGES_MAX && !list->settings->warns) {
        complain("%s: -w shows all the lines that were not understood", list->name);
    }
}
