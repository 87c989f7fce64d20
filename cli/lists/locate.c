/* From a list's line to the file that it means. */
#include "lists/lists.h"

/* Where relative names are. "" is the current folder. */
static const char *folder_for(const struct reading *reading, const struct list *list) {
    return or_else(list->settings->files.folder,
                   reading->format->is_beside_list ? list->folder : "");
}

/* What is looked for in that folder. */
static const char *relative(const char *name, struct list *list) {
    return name_under(&list->named[AS_WRITTEN], list->settings->files.root, name);
}

static struct target aimed(const struct reading *reading, const char *name, struct list *list) {
    const char *path = join_path(folder_for(reading, list), relative(name, list));
    struct target result = {name, path, .reading = reading};
    result.exists = *name != '\0' && os_status_of_path(path, OS_KEEP_LINKS, &result.status);
    result.is_found = result.exists;
    return result;
}

/* Of the names that could be respelled to one file, the first has it. */
static bool stands_in_for_another(const struct target *target, struct list *list) {
    const char *name = reading_name(target->reading, EXACT);
    void **first = map_place(&list->stand_ins, real_name(&list->named[AS_WRITTEN], target->path));
    return !is_same(*first = *first != NULL ? *first : allocated(strdup(name)), name);
}

/* Gives the target this name if there is such a file, and no closer line has it. */
static bool retarget(struct target *target, const char *name, enum spelling spelling,
                     struct list *list) {
    struct target found = aimed(target->reading, name, list);
    found.spelling = spelling;
    const bool is_free = found.exists && !is_listed(list, found.path, spelling) &&
                         !(spelling == RESPELLED && stands_in_for_another(&found, list));
    *target = is_free ? found : *target;
    return is_free;
}

/* The file is somewhere, but can't be taken. */
#define find_doubtfully(target, ...)                                                               \
    ((target)->doubt = formatted(__VA_ARGS__), (target)->is_found = true)

/* Each of these looks for the file in one manner. */
typedef void seeker(struct target *target, const char *name, struct list *list);

static void seek_exactly(struct target *target, const char *name, struct list *list) {
    if (!is_same(name, "-") || target->reading->format->dash != DASH_IS_STDIN) {
        retarget(target, name, target->spelling, list);
    }
}

static void seek_spelling(struct target *target, const char *name, struct list *list) {
    const char *folder = folder_for(target->reading, list);
    const struct spellings found = find_spellings(list, folder, relative(name, list));
    if (found.count > 1) {
        const bool is_sorted = strcmp(found.at[0], found.at[1]) < 0;
        find_doubtfully(target, "it could mean '%s' or '%s'; correct the list",
                        found.at[!is_sorted], found.at[is_sorted]);
    } else if (found.count == 1 && list->settings->is_exact) {
        find_doubtfully(target, "'%s' is there, which --exact doesn't take for it", found.at[0]);
    } else if (found.count == 1) {
        retarget(target, found.at[0], RESPELLED, list);
    } else {
        target->doubt = or_else(target->doubt, found.doubt);
    }
}

/* The folder is never guessed: an empty backup would pass, if the originals are in the other. */
static void seek_elsewhere(struct target *target, const char *name, struct list *list) {
    const bool is_beside = target->reading->format->is_beside_list;
    if (list->settings->files.folder == NULL && *list->folder != '\0' && root_length(name) == 0 &&
        find_spellings(list, is_beside ? "" : list->folder, name).count > 0) {
        find_doubtfully(target, "it is in the %s folder; say which to check, with -C %s or -C %s",
                        is_beside ? "current" : "list's", is_beside ? "." : list->folder,
                        is_beside ? list->folder : ".");
    }
}

/* What was read as a name may be a name and another digest. */
static void seek_shorter(struct target *target, const char *name, struct list *list) {
    const struct format *format = target->reading->format;
    for (struct text rest = text_trimmed(text_of(name)); !target->is_found && !format->has_label;) {
        const struct text word = format->starts_with_name ? last_word(rest) : first_word(rest);
        rest = text_trimmed(format->starts_with_name ? (struct text){rest.begin, word.begin}
                                                     : (struct text){word.end, rest.end});
        if (text_length(rest) == 0 ||
            !(is_other_digest(word) || digest_certainty(word, &list->dialect.unnamed) == CERTAIN)) {
            return;
        }
        if (text_length(rest) <= NAME_BYTES_MAX &&
            retarget(&(struct target){.reading = target->reading}, copy_text(rest), TIDIED, list)) {
            find_doubtfully(target, "the line may be for '%s', with more digests than can be read",
                            copy_text(rest));
        }
    }
}

static bool seek(struct target *target, struct list *list, seeker *seek_one, size_t ways) {
    const struct entry *entry = &list->entry;
    for (size_t attempt = 0; attempt < entry->count * ways && !target->is_found; attempt++) {
        target->reading = entry->readings[attempt / ways];
        if (seek_one != seek_exactly && target->reading->certainty == POSSIBLE &&
            entry->readings[0]->certainty != POSSIBLE) {
            break;
        }
        const char *name = reading_name(target->reading, (enum way)(attempt % ways));
        if (name != NULL && *name != '\0') {
            target->spelling = attempt % ways == EXACT ? AS_WRITTEN : TIDIED;
            seek_one(target, name, list);
        }
    }
    return target->is_found;
}

/* For a file that is missing: its tidiest name, unless that is another line's file. */
static struct target aimed_at_nothing(const struct reading *reading, struct list *list) {
    const char *exact = reading_name(reading, EXACT);
    const char *name = or_else(reading_name(reading, TIDY), exact);
    name =
        reading->format->is_beside_list && !reading->is_escaped ? replaced(name, "\\", "/") : name;
    struct target result = aimed(reading, list->settings->is_exact ? exact : name, list);
    result = result.exists && !is_same(name, "-") ? aimed(reading, exact, list) : result;
    result.is_found = result.exists = false;
    return result;
}

/* An SFV line for "-" that `sum` wrote means standard input, but nothing waits for that. */
static bool means_stdin(const struct target *target) {
    struct os_status input;
    const struct format *format = target->reading->format;
    return is_same(target->name, "-") && format->dash != DASH_IS_FILE &&
           (format->dash == DASH_IS_STDIN ||
            (os_status_of_open(OS_STDIN, &input) && input.kind == OS_FILE));
}

struct target locate(struct list *list) {
    struct target target = {0};
    list->entry = entry_parse_usual(list->lines->text, &list->dialect);
    if (seek(&target, list, seek_exactly, 1)) {
        return target;
    }
    list->entry = entry_parse(list->lines->text, &list->dialect);
    if (list->entry.count == 0 ||
        seek(&target, list, seek_exactly, list->settings->is_exact ? 1 : WAYS)) {
        return target;
    }
    const struct reading *likeliest = list->entry.readings[0];
    target = aimed_at_nothing(likeliest, list);
    if (!list->is_scout && likeliest->certainty != POSSIBLE && means_stdin(&target)) {
        target.path = NULL;
        target.is_found = target.exists = true;
    } else if (!list->is_scout && !seek(&target, list, seek_spelling, WAYS) &&
               !seek(&target, list, seek_elsewhere, WAYS) &&
               !seek(&target, list, seek_shorter, WAYS)) {
        target.reading = likeliest->certainty != POSSIBLE ? likeliest : NULL;
    }
    return target;
}

/* The longest name that exists wins. But if the line's own exists too, a longer one must have the
 * line's size, and swallow no line that starts as cksum's do. */
void continue_name(struct target *target, const struct reading *reading, struct list *list) {
    enum { LONGEST_OVER_ENTRIES = 512 };
    const bool had_file = target->exists;
    const char *ahead = lines_peek(list->lines, NAME_BYTES_MAX, !had_file);
    size_t taken = 0;
    for (size_t at = 1; at + text_length(reading->name) < NAME_BYTES_MAX && ahead[at - 1] != '\0';
         at++) {
        if ((had_file || at > LONGEST_OVER_ENTRIES) && ahead[at - 1] == '\n' &&
            strspn(ahead + at, "0123456789") >= 7) {
            break;
        }
        if (ahead[at] == '\n' && (!had_file || list->lines->has_bare_lf)) {
            const char *more = copy_text((struct text){ahead, ahead + at});
            const struct target longer =
                aimed(reading, joined(copy_text(reading->name), more), list);
            if (longer.exists && (!had_file || longer.status.size == reading->claim.size)) {
                *target = longer;
                taken = at;
            }
        }
    }
    list->lines->next += taken;
}
