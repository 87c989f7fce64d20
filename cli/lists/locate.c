/* From an entry to its file. Other files that are there can only make it fail. */
#include "lists/lists.h"

const char *relative(struct list *list, const char *name) {
    return name_under(&list->census, list->settings->files.root, name);
}

/* Whether a file that no line names has that name, in any spelling. */
static bool is_unclaimed(struct list *list, const char *folder, const char *name) {
    const char *doubt;
    return respelled(list, folder, relative(list, name), &doubt) != NULL;
}

/* "; " starts the comments of which some tools write one for each file. */
bool starts_with_a_file(struct list *list, const char *line) {
    line += strspn(line, " \t");
    bool is_name = false;
    if ((list->dialect.formats | list->dialect.seen) & NAME_FIRST && !starts_with(line, "; ")) {
        for (size_t end = strnlen(line, NAME_BYTES_MAX); end > 1 && !is_name; end--) {
            SCRATCH_SCOPE;
            is_name = strchr(TABLE_SEPARATORS " ", line[end]) != NULL &&
                      is_unclaimed(list, list->folder, copy_text((struct text){line, line + end}));
        }
    }
    return is_name;
}

static const char *other_is_there(const char *name, const char *option) {
    return joined("'", name, "' is there; if the line means that, ",
                  option != NULL ? joined("pass ", option) : "write it so");
}

/* The name without the words, on the side of its digest, that could be more digests. */
static const char *without_digests(const struct entry *entry) {
    const bool is_name_first = entry->format->bit & NAME_FIRST;
    for (struct text rest = text_of(entry->name);;) {
        const struct text word = is_name_first ? last_word(rest) : first_word(rest);
        const struct text others =
            text_trimmed(is_name_first ? (struct text){rest.begin, word.begin}
                                       : (struct text){word.end, rest.end});
        if (text_length(others) == 0 || entry->format == &tag_format ||
            !(is_other_digest(word) ||
              digest_certainty(word, &entry->dialect->unnamed) == CERTAIN)) {
            return copy_text(rest);
        }
        rest = others;
    }
}

/* Why a file that isn't there may not be missing: its line could be taken for one that is. */
static const char *doubt_about(struct list *list, const struct entry *entry) {
    if (entry->other_name != NULL && is_unclaimed(list, list->folder, entry->other_name)) {
        return other_is_there(entry->other_name, entry->is_tidied ? "--exact" : NULL);
    }
    for (size_t index = 0; index < FORMAT_COUNT && entry->fit < LABELLED; index++) {
        struct entry other;
        read_as(formats[index], list->lines->text, &list->dialect, &other);
        if (other.fit > WEAK && other.format != entry->format &&
            is_unclaimed(list, list->folder, other.name)) {
            return other_is_there(other.name, option_for(&other));
        }
    }
    const char *shorter = without_digests(entry);
    if (!is_same(shorter, entry->name) && is_unclaimed(list, list->folder, shorter)) {
        return formatted("the line may be for '%s', with more digests than can be read", shorter);
    }
    const bool is_here = *list->folder == '\0';
    const char *elsewhere = is_here ? list->own_folder : ".";
    if (!list->dialect.has_one_folder && root_length(entry->name) == 0 &&
        (is_there(join_path(elsewhere, entry->name)) ||
         is_unclaimed(list, elsewhere, entry->name))) {
        return formatted("it is in the %s folder; say which to check, with -C %s or -C %s",
                         is_here ? "list's" : "current", elsewhere, is_here ? "." : list->folder);
    }
    return NULL;
}

/* Of the names that could be respelled to one file, the first has it. */
static void find_respelled(struct target *target, struct list *list) {
    const char *name = respelled(list, list->folder, relative(list, target->name), &target->doubt);
    if (name != NULL && list->settings->is_exact) {
        target->doubt = formatted("'%s' is there, which --exact doesn't take for it", name);
    } else if (name != NULL) {
        const char *path = join_path(list->folder, name);
        void **first = map_place(&list->stand_ins, real_name(&list->census, path));
        *first = *first != NULL ? *first : allocated(strdup(target->name));
        if (is_same(*first, target->name)) {
            target->name = name;
            target->path = path;
            target->exists = os_status_of_path(path, OS_KEEP_LINKS, &target->status);
        }
    }
}

/* In a table it is a file. So it is in SFV, which has no word for standard input, unless that is
 * redirected from a file. */
static bool means_stdin(const struct list *list, const struct entry *entry) {
    struct os_status input;
    if (!is_same(entry->name, "-") || !(entry->format->bit & NAME_FIRST)) {
        return is_same(entry->name, "-");
    }
    return entry->format == &sfv_format && list->lines->source->descriptor != OS_STDIN &&
           os_status_of_open(OS_STDIN, &input) && input.kind == OS_FILE;
}

const char *locate(struct list *list, struct target *target) {
    const struct entry *entry = target->entry;
    if (means_stdin(list, entry)) {
        target->exists = true;
        const bool is_the_list = list->lines->source->descriptor == OS_STDIN;
        return is_the_list ? "it names standard input, which is the list itself" : NULL;
    }
    target->path = join_path(list->folder, relative(list, entry->name));
    target->exists = os_status_of_path(target->path, OS_KEEP_LINKS, &target->status);
    if (!target->exists) {
        find_respelled(target, list);
    }
    if (!target->exists && !entry->is_comment) {
        target->doubt = or_else(doubt_about(list, entry), target->doubt);
    }
    if (leaves_folder(list->settings->files.folder, target->name)) {
        return joined(target->name, ": " LEAVES_FOLDER);
    }
    if (root_length(entry->name) == 0 && !is_same(folder_for(list, entry->format), list->folder)) {
        return joined("the list has SFV's names, which are beside it, and others; say where all "
                      "are, with -C . or -C ",
                      list->own_folder);
    }
    const bool has_twin =
        target->exists && entry->is_tidied && is_unclaimed(list, list->folder, entry->other_name);
    return has_twin ? other_is_there(entry->other_name, "--exact") : NULL;
}
