/* From a list's line to the file that it means. */
#include "lists/list.h"

/* Where relative names are. "" is the current folder. */
static const char *folder_for(const struct reading *reading, const struct list *list) {
    const char *chosen = list->settings->files.folder;
    return chosen != NULL ? chosen : reading->format->is_beside_list ? list->folder : "";
}

/* What is looked for in that folder. */
static char *relative(const char *name, struct list *list) {
    return name_under(&list->named[AS_WRITTEN], list->settings->files.root, name);
}

static struct target aimed(const struct reading *reading, const char *name, struct list *list) {
    char *under = root_length(name) > 0 ? relative(name, list) : NULL;
    struct target result = {reading, .name = copy_string(name)};
    result.path = join_path(folder_for(reading, list), under != NULL ? under : name);
    result.is_found = result.exists =
        *name != '\0' && os_status_of_path(result.path, OS_KEEP_LINKS, &result.status);
    free(under);
    return result;
}

/* Of the names that could be respelled to one file, the first has it. */
static bool stands_in_for_another(const struct target *target, struct list *list) {
    char *real = real_name(&list->named[AS_WRITTEN], target->path),
         *name = reading_name(target->reading, EXACT);
    void **first = map_place(&list->stand_ins, real);
    const bool is_another = *first != NULL && strcmp(*first, name) != 0;
    *first = *first != NULL ? *first : copy_string(name);
    free(real);
    free(name);
    return is_another;
}

/* Frees whichever is left over. */
static bool replace_if(bool is_better, struct target *target, struct target *other) {
    struct target rest = is_better ? *target : *other;
    if (is_better) {
        *target = *other;
    }
    target_free(&rest);
    return is_better;
}

/* Gives the target this name if there is such a file, and no closer line has it. */
static bool retarget(struct target *target, const char *name, enum spelling spelling,
                     struct list *list) {
    struct target found = aimed(target->reading, name, list);
    found.spelling = spelling;
    return replace_if(found.exists && !is_listed(list, found.path, spelling) &&
                          !(spelling == RESPELLED && stands_in_for_another(&found, list)),
                      target, &found);
}

/* The file is somewhere, but can't be taken. */
PRINTF_LIKE(2) static void find_doubtfully(struct target *target, const char *format, ...) {
    struct string doubt = {0};
    va_list arguments;
    va_start(arguments, format);
    string_vformat(&doubt, format, arguments);
    va_end(arguments);
    free(target->doubt);
    target->doubt = doubt.bytes;
    target->is_found = true;
}

/* Each of these looks for the file in one manner. */
typedef void seeker(struct target *target, const char *name, struct list *list);

static void seek_exactly(struct target *target, const char *name, struct list *list) {
    if (strcmp(name, "-") != 0 || target->reading->format->dash != DASH_IS_STDIN) {
        retarget(target, name, target->spelling, list);
    }
}

static void seek_spelling(struct target *target, const char *name, struct list *list) {
    struct names found = {0};
    char *under = relative(name, list);
    const char *doubt = find_spellings(list, folder_for(target->reading, list), under, &found);
    if (found.count > 1) {
        find_doubtfully(target, "it could mean '%s' or '%s'; correct the list", found.at[0],
                        found.at[1]);
    } else if (found.count == 1 && list->settings->is_exact) {
        find_doubtfully(target, "'%s' is there, which --exact doesn't take for it", found.at[0]);
    } else if (found.count == 1) {
        retarget(target, found.at[0], RESPELLED, list);
    } else if (doubt != NULL && target->doubt == NULL) {
        target->doubt = copy_string(doubt);
    }
    names_free(&found);
    free(under);
}

/* The folder is never guessed: an empty backup would pass, if the originals are in the other. */
static void seek_elsewhere(struct target *target, const char *name, struct list *list) {
    const bool is_beside = target->reading->format->is_beside_list;
    struct names found = {0};
    if (list->settings->files.folder == NULL && *list->folder != '\0' && root_length(name) == 0) {
        (void)find_spellings(list, is_beside ? "" : list->folder, name, &found);
    }
    if (found.count > 0) {
        find_doubtfully(target, "it is in the %s folder; say which to check, with -C %s or -C %s",
                        is_beside ? "current" : "list's", is_beside ? "." : list->folder,
                        is_beside ? list->folder : ".");
    }
    names_free(&found);
}

/* What was read as a name may be a name and another digest. */
static void seek_shorter(struct target *target, const char *name, struct list *list) {
    for (struct text rest = text_trimmed(text_of(name));
         !target->is_found && !target->reading->format->has_label;) {
        const bool is_last = target->reading->format->starts_with_name;
        const struct text word = is_last ? last_word(rest) : first_word(rest);
        rest = text_trimmed(is_last ? (struct text){rest.begin, word.begin}
                                    : (struct text){word.end, rest.end});
        if (text_length(rest) == 0 ||
            !(is_other_digest(word) || digest_certainty(word, &list->dialect.unnamed) == CERTAIN)) {
            return;
        }
        char *shorter = copy_text(rest);
        struct target other = {.reading = target->reading};
        if (retarget(&other, shorter, TIDIED, list)) {
            find_doubtfully(target, "the line may be for '%s', with more digests than can be read",
                            shorter);
        }
        target_free(&other);
        free(shorter);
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
        char *name = reading_name(target->reading, (enum way)(attempt % ways));
        if (name != NULL && *name != '\0') {
            target->spelling = attempt % ways == EXACT ? AS_WRITTEN : TIDIED;
            seek_one(target, name, list);
        }
        free(name);
    }
    return target->is_found;
}

/* For a file that is missing: its tidiest name, unless that is another line's file. */
static struct target aimed_at_nothing(const struct reading *reading, struct list *list) {
    char *exact = reading_name(reading, EXACT), *name = reading_name(reading, TIDY);
    name = name != NULL ? name : copy_string(exact);
    if (reading->format->is_beside_list && !reading->is_escaped) {
        use_slashes(name);
    }
    struct target result = aimed(reading, list->settings->is_exact ? exact : name, list);
    if (result.exists && strcmp(name, "-") != 0) {
        target_free(&result);
        result = aimed(reading, exact, list);
    }
    result.is_found = result.exists = false;
    free(exact);
    free(name);
    return result;
}

/* An SFV line for "-" that `sum` wrote means standard input, but nothing waits for that. */
static bool means_stdin(const struct target *target) {
    struct os_status input;
    const struct format *format = target->reading->format;
    return strcmp(target->name, "-") == 0 && format->dash != DASH_IS_FILE &&
           (format->dash == DASH_IS_STDIN ||
            (os_status_of_open(OS_STDIN, &input) && input.kind == OS_FILE));
}

struct target locate(struct list *list) {
    struct target target = {0};
    const char *line = list->lines->text.bytes;
    if (entry_parse_usual(&list->entry, line, &list->dialect) &&
        seek(&target, list, seek_exactly, 1)) {
        return target;
    }
    entry_parse(&list->entry, line, &list->dialect);
    if (list->entry.count == 0 ||
        seek(&target, list, seek_exactly, list->settings->is_exact ? 1 : WAYS)) {
        return target;
    }
    const struct reading *likeliest = list->entry.readings[0];
    target = aimed_at_nothing(likeliest, list);
    if (list->is_scout) {
        return target;
    }
    if (likeliest->certainty != POSSIBLE && means_stdin(&target)) {
        free(target.path);
        target.path = NULL;
        target.is_found = target.exists = true;
    } else if (!seek(&target, list, seek_spelling, WAYS) &&
               !seek(&target, list, seek_elsewhere, WAYS) &&
               !seek(&target, list, seek_shorter, WAYS)) {
        target.reading = likeliest->certainty != POSSIBLE ? likeliest : NULL;
    }
    return target;
}

void target_free(struct target *target) {
    free(target->name); // NOLINT(*Malloc): it takes the targets of two rounds of a loop for one
    free(target->path);
    free(target->doubt);
}

/* The longest name that exists wins. But if the line's own exists too, a longer one must have the
 * line's size, and swallow no line that starts as cksum's do. */
void continue_name(struct target *target, const struct reading *reading, struct list *list) {
    enum { LONGEST = 4096, LONGEST_OVER_ENTRIES = 512 };
    const bool had_file = target->exists;
    const char *ahead = lines_peek(list->lines, LONGEST, !had_file);
    size_t taken = 0;
    for (size_t at = 1; at < LONGEST && ahead[at - 1] != '\0'; at++) {
        if ((had_file || at > LONGEST_OVER_ENTRIES) && ahead[at - 1] == '\n' &&
            strspn(ahead + at, "0123456789") >= 7) {
            break;
        }
        if (ahead[at] == '\n' && (!had_file || list->lines->has_bare_lf)) {
            struct string name = {0};
            string_add(&name, reading->name.begin, text_length(reading->name));
            string_add(&name, ahead, at);
            struct target longer = aimed(reading, name.bytes, list);
            const bool fits =
                longer.exists && (!had_file || longer.status.size == reading->claim.size);
            taken = replace_if(fits, target, &longer) ? at : taken;
            free(name.bytes);
        }
    }
    list->lines->next += taken;
}
