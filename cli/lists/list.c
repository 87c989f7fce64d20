#include "lists/list.h"

#include "output/report.h"

enum { MESSAGES_MAX = 5, BAD_LINES_PER_ENTRY = 1000, CONTINUED_BYTES_MAX = 4096 };

static bool is_descriptor(const char *path) {
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0 ||
           strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/self/fd/", 14) == 0;
}

static struct list *start(const struct settings *settings, const char *path, struct source *source,
                          struct receiver receiver) {
    const struct style *asked = &settings->asked;
    struct list *list = allocated(malloc(sizeof *list));
    *list = (struct list){settings,
                          path,
                          strcmp(path, "-") == 0 ? "standard input" : path,
                          folder_of(is_descriptor(path) ? "" : path),
                          source,
                          receiver,
                          .lines = lines_start(source, settings->files.uses_nul)};
    list->dialect = (struct dialect){settings->registry,
                                     unnamed_algorithms(settings),
                                     format_by_extension(path),
                                     .numbers = asked->format == NULL         ? NUMBERS_UNKNOWN
                                                : asked->form == FORM_DECIMAL ? NUMBERS_DECIMAL
                                                                              : NUMBERS_HEX,
                                     .has_no_escapes = list->lines->ends_with_nul,
                                     .is_exact = settings->is_exact,
                                     .has_chosen = asked->algorithms.count > 0};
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
    census_free(&list->named[AS_WRITTEN]);
    census_free(&list->named[TIDIED]);
    lines_free(list->lines);
    if (!list->is_scout) {
        source_close(list->source);
    }
    free(list->folder);
    free(list);
}

static void refuse_line(struct list *list, const char *cause, const char *line) {
    if ((list->bad_lines++ < MESSAGES_MAX || list->settings->warns) && !list->is_scout) {
        catch_up(list->receiver);
        complain("%s: line %" PRIu64 ": %s%s%.60s%s", list->name, list->lines->number, cause,
                 line != NULL ? ". If '" : "", line != NULL ? line : "",
                 line != NULL ? "' is a title or a total, remove it" : "");
    }
}

/* cksum writes a name's line ends as they are, so the name may go on in the next lines. The longest
 * that exists wins. If a shorter one exists too, it must have the line's size and swallow no entry.
 */
static void continue_name(struct list *list, struct target *target, const struct reading *reading) {
    struct lines *lines = list->lines;
    const struct text ahead = lines_peek(lines, CONTINUED_BYTES_MAX, !target->exists);
    const size_t most =
        text_length(ahead) < CONTINUED_BYTES_MAX ? text_length(ahead) : CONTINUED_BYTES_MAX;
    const bool had_file = target->exists;
    size_t taken = 0;
    for (size_t at = 1; at < most && ahead.begin[at] != '\0'; at++) {
        if (had_file && ahead.begin[at - 1] == '\n' &&
            strspn(ahead.begin + at, "0123456789") >= 7) {
            break;
        }
        if (ahead.begin[at] == '\n' && (!had_file || lines->has_bare_lf)) {
            struct string name = {0};
            struct target longer = {.reading = reading};
            struct os_status status;
            string_format(&name, "%.*s%.*s", (int)text_length(reading->name), reading->name.begin,
                          (int)at, ahead.begin);
            if (retarget(&longer, name.bytes, AS_WRITTEN, list) &&
                (!had_file || (os_status_of_path(longer.path, OS_FOLLOW_LINKS, &status) &&
                               status.size == reading->claim.size))) {
                target_free(target);
                *target = longer;
                taken = at;
            } else {
                target_free(&longer);
            }
            free(name.bytes);
        }
    }
    lines->next += taken;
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

/* Whether a line that can't be read has a file's name, alone or before one more word. */
static bool names_a_file(struct list *list, const char *line) {
    struct reading reading = {.format = list->dialect.format != NULL ? list->dialect.format
                                                                     : &sfv_format};
    struct target target = {.reading = &reading};
    const struct text whole = text_trimmed(text_of(line)),
                      names[] = {whole, {line, last_word(whole).begin}};
    for (size_t index = 0; index < LENGTH(names) && !target.exists; index++) {
        char *name = copy_text(text_trimmed(names[index]));
        retarget(&target, name, AS_WRITTEN, list);
        free(name);
    }
    target_free(&target);
    return target.exists;
}

static void take_line(struct list *list, target_visit *visit) {
    struct lines *lines = list->lines;
    struct entry *entry = &list->entry;
    const char *line = lines->text.bytes, *first = line + strspn(line, " \t");
    struct target target = locate(list);
    const bool is_marked = (*first == '#' || *first == ';') && !target.is_found;
    const struct reading *likeliest = entry->count > 0 ? entry->readings[0] : NULL;
    const struct reading *reading = target.reading != NULL ? target.reading : likeliest;
    if (reading != NULL && reading->claim.is_number && reading->format->forms == LIST_FORMS &&
        list->dialect.numbers == NUMBERS_UNKNOWN && !list->is_scout && !is_marked) {
        survey_numbers(list);
        target_free(&target);
        take_line(list, visit);
        return;
    }
    if (reading != NULL && reading->format->has_raw_names && !lines->ends_with_nul &&
        lines->encoding == BYTES) {
        continue_name(list, &target, reading);
    }
    if ((target.reading == NULL || (list->is_scout && !target.exists)) &&
        take_header(list, text_of(line), is_marked)) {
        /* nothing to check */
    } else if (is_marked &&
               (list->is_scout ||
                (entry_is_comment(entry, first, &list->dialect) && !names_a_file(list, first)) ||
                !has_names_first(list))) {
        /* a comment */
    } else if (target.reading == NULL || *target.name == '\0') {
        refuse_line(list, entry_fault(entry, line, &list->dialect), line);
    } else if (is_marked && is_remark(first) && !target.reading->is_marked &&
               !list->settings->ignores_missing) {
        refuse_line(list,
                    "this # line reads as an entry whose file is missing; start a comment with ;",
                    NULL);
    } else if (target.path == NULL && list->source->descriptor == OS_STDIN) {
        refuse_line(list, "it names standard input, which is the list itself", NULL);
    } else {
        list->dialect.format = target.reading->format;
        list->has_rows |= target.reading->format == &table_format;
        list->has_names_first |= target.reading->format->starts_with_name;
        list->has_other_digests |= target.reading->has_other_digests;
        list->entries++;
        target.lines = lines;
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
            refuse_line(list, list->lines->fault, NULL);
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
