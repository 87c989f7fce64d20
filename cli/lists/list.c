#include "lists/list.h"

#include "output/report.h"

enum { MESSAGES_MAX = 5, BAD_LINES_PER_ENTRY = 1000, CONTINUED_BYTES_MAX = 512 };

static bool is_descriptor(const char *path) {
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0 ||
           strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/self/fd/", 14) == 0;
}

struct list *list_open(const struct settings *settings, const char *path,
                       struct receiver receiver) {
    struct source source;
    if (!source_open(&source, path, receiver)) {
        return NULL;
    }
    struct list *list = allocated(calloc(1, sizeof *list));
    list->settings = settings;
    list->name = strcmp(path, "-") == 0 ? "standard input" : path;
    list->folder = folder_of(is_descriptor(path) ? "" : path);
    list->source = source;
    list->lines = lines_start(&list->source, settings->files.uses_nul);
    const struct style *asked = &settings->asked;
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

void list_close(struct list *list) {
    listings_free(&list->listings);
    lines_free(list->lines);
    source_close(&list->source);
    free(list->folder);
    free(list);
}

static void refuse_line(struct list *list, uint64_t number, const char *cause) {
    if ((list->bad_lines++ < MESSAGES_MAX || list->settings->warns) && !list->settings->is_silent) {
        catch_up(list->source.receiver);
        complain("%s: line %" PRIu64 ": %s", list->name, number, cause);
    }
}

/* cksum writes a name's line ends as they are, so the name may go on in the next lines. */
static void continue_name(struct list *list, struct target *target) {
    struct lines *lines = list->lines;
    const struct text ahead = lines_peek(lines, CONTINUED_BYTES_MAX);
    struct string name = {0};
    string_add(&name, target->reading->name.begin, text_length(target->reading->name));
    for (const char *next = ahead.begin; next != ahead.end && *next != '\0'; next++) {
        if (*next == '\n' && retarget(target, name.bytes, list)) {
            lines->next += (size_t)(next - ahead.begin);
            break;
        }
        string_add(&name, next, 1);
    }
    free(name.bytes);
}

/* What is known of lines such as "# made on 20241225", which SFV would read as an entry. */
struct remarks {
    uint64_t first_line;
    bool has_sfv;
};

/* A line that starts with ";" is an entry only if there is such a file, or as a table's row. One
 * with "#" is a comment only if it can't be an entry: "# " and no such file leaves that to the rest
 * of the list. */
static bool is_comment(const struct lines *lines, const struct target *target,
                       struct remarks *remarks) {
    const char *first = lines->text.bytes + strspn(lines->text.bytes, " \t");
    if ((*first != ';' && *first != '#') || target->exists || target->doubt != NULL) {
        return false;
    }
    const struct reading *reading = target->reading;
    const bool has_blank = is_blank(first[strspn(first, "#;")]);
    if (reading == NULL || (*first == ';' && !reading->is_marked) ||
        reading->claim.certainty < (has_blank ? CERTAIN : LIKELY)) {
        return true;
    }
    const bool is_remark = reading->format == &sfv_format && has_blank;
    if (is_remark && remarks->first_line == 0) {
        remarks->first_line = lines->number;
    }
    return is_remark;
}

static void take_line(struct list *list, target_visit *visit, struct remarks *remarks) {
    struct lines *lines = list->lines;
    const struct text line = text_of(lines->text.bytes);
    if (table_is_filler(line)) {
        return;
    }
    entry_parse(&list->entry, line.begin, &list->dialect);
    struct target target = locate(list);
    if (target.reading == NULL &&
        table_read_header(&list->dialect.header, line, list->dialect.registry)) {
        list->dialect.format = &table_format;
    } else if (is_comment(lines, &target, remarks)) {
        /* nothing to check */
    } else if (target.reading == NULL) {
        refuse_line(list, lines->number, entry_fault(&list->entry, line.begin, &list->dialect));
    } else if (target.path == NULL && list->source.descriptor == OS_STDIN) {
        refuse_line(list, lines->number, "it names standard input, which is the list itself");
    } else {
        if (!target.exists && target.reading->format->has_raw_names && !lines->ends_with_nul &&
            lines->encoding == BYTES) {
            continue_name(list, &target);
        }
        list->dialect.format = target.reading->format;
        remarks->has_sfv |= target.reading->format == &sfv_format;
        list->entries++;
        visit(list->source.receiver.context, &target);
    }
    target_free(&target);
}

void list_read(struct list *list, target_visit *visit) {
    struct remarks remarks = {0};
    enum line_status status;
    do {
        status = lines_next(list->lines);
        if (status == LINE_OK) {
            take_line(list, visit, &remarks);
        } else if (status == LINE_NOT_TEXT || status == LINE_TOO_LONG) {
            refuse_line(list, list->lines->number, list->lines->fault);
        }
    } while ((status == LINE_OK || status == LINE_NOT_TEXT) &&
             list->bad_lines < BAD_LINES_PER_ENTRY * (list->entries + 1));
    catch_up(list->source.receiver);
    if (remarks.has_sfv && remarks.first_line != 0 && !list->settings->ignores_missing) {
        refuse_line(list, remarks.first_line,
                    "this # line reads as an entry whose file is missing; start a comment with ;");
    }
    list->is_unreadable = status == LINE_READ_ERROR;
    if (list->is_unreadable) {
        complain("%s: %s", list->name, list->lines->fault);
    } else if (list->settings->is_silent) {
        return;
    } else if (list->bad_lines > list->entries * MESSAGES_MAX &&
               (list->bad_lines > MESSAGES_MAX || status != LINE_END)) {
        complain("%s: this is not a list of CRCs; 'hotloop sum' makes one", list->name);
    } else if (list->bad_lines > MESSAGES_MAX && !list->settings->warns) {
        complain("%s: -w shows all the lines that were not understood", list->name);
    }
}
