#include "lists/list.h"

#include "output/report.h"

enum { MESSAGES_MAX = 5, BAD_LINES_PER_ENTRY = 1000 };

static bool is_descriptor(const char *path) {
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0 ||
           strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/self/fd/", 14) == 0;
}

static struct dialect dialect_of(const struct settings *settings) {
    const struct style *asked = &settings->asked;
    struct dialect dialect = {settings->registry, .unnamed = unnamed_algorithms(settings)};
    if (asked->format != NULL) {
        dialect.numbers = asked->form == FORM_DECIMAL ? NUMBERS_DECIMAL : NUMBERS_HEX;
    }
    dialect.is_exact = settings->is_exact;
    dialect.has_chosen = asked->algorithms.count > 0;
    return dialect;
}

static struct list *start(const struct settings *settings, const char *path, struct source *source,
                          struct receiver receiver) {
    struct list *list = allocated(malloc(sizeof *list));
    *list = (struct list){settings, path, .source = source, .receiver = receiver};
    list->name = strcmp(path, "-") == 0 ? "standard input" : path;
    list->folder = folder_of(is_descriptor(path) ? "" : path);
    list->lines = lines_start(source, settings->files.uses_nul);
    list->dialect = dialect_of(settings);
    list->dialect.format = format_by_extension(path);
    list->dialect.has_no_escapes = list->lines->ends_with_nul;
    return list;
}

struct list *list_open(const struct settings *settings, const char *path,
                       struct receiver receiver) {
    struct source *source = source_open(path, receiver);
    return source != NULL ? start(settings, path, source, receiver) : NULL;
}

struct list *list_scout(const struct list *list, void *context) {
    struct list *scout =
        start(list->settings, list->path, list->source, (struct receiver){.context = context});
    scout->lines->encoding = list->lines->encoding; /* a pipe may have given more to judge by */
    scout->dialect.has_no_escapes = scout->lines->ends_with_nul = list->lines->ends_with_nul;
    scout->is_scout = true;
    return scout;
}

void list_close(struct list *list) {
    forget_listings(list);
    map_clear(&list->stand_ins, free);
    map_clear(&list->marked_names, NULL);
    census_free(&list->named[AS_WRITTEN]);
    census_free(&list->named[TIDIED]);
    lines_free(list->lines);
    if (!list->is_scout) {
        source_close(list->source);
    }
    free(list->folder);
    free(list);
}

static void refuse_line(struct list *list, const char *cause) {
    if ((list->bad_lines++ < MESSAGES_MAX || list->settings->warns) && !list->is_scout) {
        catch_up(list->receiver);
        complain("%s: line %" PRIu64 ": %s", list->name, list->lines->number, cause);
    }
}

/* A title comes before the entries, and a total in a table. */
static void refuse_text(struct list *list, const char *line) {
    struct string cause = {0};
    string_append(&cause, entry_fault(&list->entry, line, &list->dialect));
    if (list->entries == 0 || list->has_rows || list->has_header) {
        string_format(&cause, ". If '%.60s' is a title or a total, remove it", line);
    }
    refuse_line(list, cause.bytes);
    free(cause.bytes);
}

/* A header comes before the rows, and after them it can only be repeated. */
static bool take_header(struct list *list, struct text line, bool is_marked_as_comment) {
    struct table found, *header = &list->dialect.header;
    if (!table_read_header(&found, line, list->dialect.registry) ||
        ((list->has_header || list->has_rows) && !tables_equal(&found, header))) {
        return false;
    }
    *header = found;
    list->dialect.format = &table_format;
    list->has_header |= !is_marked_as_comment;
    list->has_names_first |= list->has_header;
    return true;
}

/* For a line that starts with "#" or ";", and has no file. It may be an entry, or a damaged one,
 * only in a list whose lines start with names. */
static bool is_comment(struct list *list, const char *line) {
    const bool has_name = names_a_file(list, line);
    return list->is_scout ? !has_name
                          : (!has_name && entry_is_comment(&list->entry, line, &list->dialect)) ||
                                !has_names_first(list);
}

/* The line's target, once whatever it depends on in other lines is known. */
static struct target find_target(struct list *list, bool may_be_comment) {
    struct target target = locate(list);
    if (list->entry.count == 0 || (may_be_comment && !target.is_found)) {
        return target;
    }
    const struct reading *reading =
        target.reading != NULL ? target.reading : list->entry.readings[0];
    if (reading->claim.is_number && reading->format->forms & HEX_ONLY &&
        list->dialect.numbers == NUMBERS_UNKNOWN && !list->is_scout) {
        survey_numbers(list);
        target_free(&target);
        return find_target(list, may_be_comment);
    }
    if (reading->format->has_raw_names && !list->lines->ends_with_nul &&
        list->lines->encoding == BYTES) {
        continue_name(&target, reading, list);
    }
    return target;
}

static void take_line(struct list *list, target_visit *visit) {
    const char *line = list->lines->text.bytes, *first = line + strspn(line, " \t");
    const bool has_mark = *first == '#' || *first == ';';
    struct target target = find_target(list, has_mark);
    const bool is_marked = has_mark && !target.is_found;
    const bool is_entry = target.reading != NULL && (target.exists || !list->is_scout);
    if ((!is_entry && take_header(list, text_of(line), is_marked)) ||
        (is_marked && is_comment(list, first))) {
        /* nothing to check */
    } else if (target.reading == NULL || *target.name == '\0') {
        refuse_text(list, line);
    } else if (is_marked && is_remark(first) && !target.reading->is_marked &&
               !list->settings->ignores_missing) {
        refuse_line(list,
                    "this # line reads as an entry whose file is missing; start a comment with ;");
    } else if (target.path == NULL && list->source->descriptor == OS_STDIN) {
        refuse_line(list, "it names standard input, which is the list itself");
    } else {
        list->dialect.format = target.reading->format;
        list->has_rows |= target.reading->format == &table_format;
        list->has_names_first |= target.reading->format->starts_with_name;
        list->has_other_digests |= target.reading->has_other_digests;
        list->entries++;
        target.lines = list->lines;
        visit(list->receiver.context, &target);
    }
    target_free(&target);
}

void list_read(struct list *list, target_visit *visit) {
    enum line_status status;
    do {
        status = lines_next(list->lines);
        if (status == LINE_OK && !table_is_filler(text_of(list->lines->text.bytes))) {
            take_line(list, visit);
        } else if (status == LINE_NOT_TEXT || status == LINE_TOO_LONG) {
            refuse_line(list, list->lines->fault);
        }
    } while ((status == LINE_OK || status == LINE_NOT_TEXT) && !list->has_answer &&
             list->bad_lines < BAD_LINES_PER_ENTRY * (list->entries + 1));
    catch_up(list->receiver);
    list->is_unreadable |= status == LINE_READ_ERROR;
    if (list->is_scout) {
        return;
    }
    if (status == LINE_READ_ERROR) {
        complain("%s: %s", list->name, list->lines->fault);
    } else if (list->bad_lines > list->entries * MESSAGES_MAX &&
               (list->bad_lines > MESSAGES_MAX || status != LINE_END)) {
        complain("%s: this is not a list of CRCs; 'hotloop sum' makes one", list->name);
    } else if (list->bad_lines > MESSAGES_MAX && !list->settings->warns) {
        complain("%s: -w shows all the lines that were not understood", list->name);
    }
}
