/* From a list's line to the file that it means. */
#include "lists/list.h"

/* Where relative names are. "" is the current folder. */
static const char *folder_for(const struct target *target, const struct list *list) {
    const char *chosen = list->settings->files.folder;
    return chosen != NULL ? chosen : target->reading->format->is_beside_list ? list->folder : "";
}

static void aim(struct target *target, const char *name, struct list *list) {
    free(target->name);
    free(target->path);
    target->name = copy_string(name);
    target->path = join_path(folder_for(target, list), name);
}

bool retarget(struct target *target, const char *name, struct list *list) {
    struct target found = {.reading = target->reading};
    struct os_status status;
    aim(&found, name, list);
    found.exists = os_status_of_path(found.path, OS_KEEP_LINKS, &status);
    target_free(found.exists ? target : &found);
    *target = found.exists ? found : *target;
    return found.exists;
}

/* Each of these looks for the file in one manner, and returns true if that settles the search. */
typedef bool seeker(struct target *target, const char *name, struct list *list);

static bool seek_exactly(struct target *target, const char *name, struct list *list) {
    return (strcmp(name, "-") != 0 || target->reading->format->dash != DASH_IS_STDIN) &&
           retarget(target, name, list);
}

static bool seek_spelling(struct target *target, const char *name, struct list *list) {
    struct names found = {0};
    struct string doubt = {0};
    const char *cause = find_spellings(&list->listings, folder_for(target, list), name, &found);
    if (cause != NULL && found.count == 0) {
        string_append(&doubt, cause);
    } else if (found.count > 1) {
        string_format(&doubt, "it could mean '%s' or '%s'; correct the list", found.at[0],
                      found.at[1]);
    }
    target->doubt = doubt.bytes;
    const bool is_settled =
        doubt.bytes != NULL || (found.count == 1 && retarget(target, found.at[0], list));
    names_free(&found);
    return is_settled;
}

/* The folder is never guessed: an empty backup would pass, if the originals are in the other. */
static bool seek_elsewhere(struct target *target, const char *name, struct list *list) {
    const bool is_beside = target->reading->format->is_beside_list;
    struct names found = {0};
    struct string doubt = {0};
    if (list->settings->files.folder == NULL && *list->folder != '\0') {
        (void)find_spellings(&list->listings, is_beside ? "" : list->folder, name, &found);
    }
    if (found.count > 0) {
        string_format(&doubt, "it is in the %s folder; say which to check, with -C %s or -C %s",
                      is_beside ? "current" : "list's", is_beside ? "." : list->folder,
                      is_beside ? list->folder : ".");
    }
    names_free(&found);
    target->doubt = doubt.bytes;
    return doubt.bytes != NULL;
}

static bool seek(struct target *target, struct list *list, seeker *seek_one) {
    const struct entry *entry = &list->entry;
    for (size_t attempt = 0; attempt < entry->count * WAYS; attempt++) {
        target->reading = entry->readings[attempt / WAYS];
        if (seek_one != seek_exactly && target->reading->certainty == POSSIBLE &&
            entry->readings[0]->certainty != POSSIBLE) {
            break;
        }
        char *name = reading_name(target->reading, (enum way)(attempt % WAYS));
        const bool is_settled = name != NULL && seek_one(target, name, list);
        free(name);
        if (is_settled) {
            return true;
        }
    }
    return false;
}

static void aim_at_tidiest(struct target *target, struct list *list) {
    char *name = reading_name(target->reading, TIDY);
    name = name != NULL ? name : reading_name(target->reading, EXACT);
    if (target->reading->format->is_beside_list && !target->reading->is_escaped) {
        use_slashes(name);
    }
    aim(target, name, list);
    free(name);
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
    if (list->entry.count == 0 || seek(&target, list, seek_exactly)) {
        return target;
    }
    const struct reading *likeliest = target.reading = list->entry.readings[0];
    aim_at_tidiest(&target, list);
    if (likeliest->certainty != POSSIBLE && means_stdin(&target)) {
        free(target.path);
        target.path = NULL;
        target.exists = true;
    } else if (!seek(&target, list, seek_spelling) && !seek(&target, list, seek_elsewhere)) {
        target.reading = likeliest->certainty != POSSIBLE ? likeliest : NULL;
    }
    return target;
}

void target_free(struct target *target) {
    free(target->name);
    free(target->path);
    free(target->doubt);
}
