#include "lists/list.h"

#include "io/names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

enum { MESSAGES_MAX = 5, BAD_LINES_PER_ENTRY = 1000, CONTINUED_BYTES_MAX = 512 };

static bool is_descriptor(const char *path) {
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0 ||
           strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/self/fd/", 14) == 0;
}

bool list_open(struct list *list, const char *path) {
    const char *dot = strrchr(path, '.');
    list->name = strcmp(path, "-") == 0 ? "standard input" : path;
    list->dialect = (struct dialect){.chosen = list->options->algorithms,
                                     .layout = dot && strcasecmp(dot, ".sfv") == 0 ? SFV : LAYOUTS};
    list->folders =
        (struct folders){folder_of(is_descriptor(path) ? "" : path), list->options->folder};
    list->lines = lines_open(path, list->options->uses_nul, list->finish_visits);
    list->dialect.has_no_escapes = list->lines != NULL && list->lines->ends_with_nul;
    return list->lines != NULL;
}

void list_close(struct list *list) {
    if (list->lines != NULL) {
        lines_close(list->lines);
    }
    free((char *)list->folders.of_list);
}

static void refuse_line(struct list *list, uint64_t number, const char *cause) {
    if ((list->bad_lines++ < MESSAGES_MAX || list->options->warns) && !list->options->is_silent) {
        list->finish_visits();
        complain("%s: line %" PRIu64 ": %s", list->name, number, cause);
    }
}

/* cksum writes a name's line ends as they are, so the name may go on in the next lines. */
static void continue_name(struct list *list, struct target *target) {
    struct lines *lines = list->lines;
    const struct text ahead = lines_peek(lines, CONTINUED_BYTES_MAX);
    struct string name = {0};
    string_format(&name, "%.*s%c", (int)text_length(target->reading->name),
                  target->reading->name.begin, lines->last_end);
    for (const char *next = ahead.begin; next != ahead.end && *next != '\0'; next++) {
        if (*next == '\n' && retarget(target, name.bytes, &list->folders)) {
            lines->next += (size_t)(next + 1 - ahead.begin);
            lines->last_end = '\n';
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
    const char *first = lines->text + strspn(lines->text, " \t");
    if ((*first != ';' && *first != '#') || target->exists || target->doubt != NULL) {
        return false;
    }
    const struct reading *reading = target->reading;
    const bool has_blank = is_blank(first[strspn(first, "#;")]);
    if (reading == NULL || (*first == ';' && !reading->is_marked) ||
        reading->claims.certainty < (has_blank ? CERTAIN : LIKELY)) {
        return true;
    }
    const bool is_remark = reading->layout == SFV && has_blank;
    if (is_remark && remarks->first_line == 0) {
        remarks->first_line = lines->number;
    }
    return is_remark;
}

static void take_line(struct list *list, struct remarks *remarks) {
    static struct entry entry;
    struct lines *lines = list->lines;
    if (table_is_filler(text_of(lines->text))) {
        return;
    }
    if (labels_are_many()) {
        list->finish_visits();
        labels_forget();
    }
    entry_parse(&entry, lines->text, &list->dialect);
    struct target target = locate(&entry, &list->folders);
    if (target.reading == NULL && table_read_header(&list->dialect.table, text_of(lines->text))) {
        list->dialect.layout = TABLE;
    } else if (is_comment(lines, &target, remarks)) {
        /* nothing to check */
    } else if (target.reading == NULL) {
        refuse_line(list, lines->number, entry.cause);
    } else if (target.path == NULL && lines->descriptor == OS_STDIN) {
        refuse_line(list, lines->number, "it names standard input, which is the list itself");
    } else {
        if (!target.exists && target.reading->layout == CKSUM && lines->last_end > 0 &&
            lines->encoding == BYTES) {
            continue_name(list, &target);
        }
        list->dialect.layout = target.reading->layout;
        remarks->has_sfv |= target.reading->layout == SFV;
        list->entries++;
        list->visit(&target);
    }
    target_free(&target);
}

void list_read(struct list *list) {
    struct remarks remarks = {0};
    enum line_status status;
    do {
        status = lines_next(list->lines);
        if (status == LINE_OK) {
            take_line(list, &remarks);
        } else if (status == LINE_NOT_TEXT || status == LINE_TOO_LONG) {
            refuse_line(list, list->lines->number, lines_fault(list->lines, status));
        }
    } while ((status == LINE_OK || status == LINE_NOT_TEXT) &&
             list->bad_lines < BAD_LINES_PER_ENTRY * (list->entries + 1));
    list->finish_visits();
    if (remarks.has_sfv && remarks.first_line != 0 && !list->options->ignores_missing) {
        refuse_line(list, remarks.first_line,
                    "this # line reads as an entry whose file is missing; start a comment with ;");
    }
    list->is_unreadable = status == LINE_READ_ERROR;
    if (list->is_unreadable) {
        complain("%s: %s", list->name, lines_fault(list->lines, status));
    } else if (list->options->is_silent) {
        return;
    } else if (list->bad_lines > list->entries * MESSAGES_MAX &&
               (list->bad_lines > MESSAGES_MAX || status != LINE_END)) {
        complain("%s: this is not a list of CRCs; 'hotloop sum' makes one", list->name);
    } else if (list->bad_lines > MESSAGES_MAX && !list->options->warns) {
        complain("%s: -w shows all the lines that were not understood", list->name);
    }
}
