#include "lists/locate.h"

#include "lists/escape.h"
#include "lists/spelling.h"

#include <stdlib.h>

/* The ways to take a reading's name, in the order in which they are tried. */
enum way { EXACT, UNINDENTED, TIDY, SLASHED, TIDY_AND_SLASHED, WAYS };

const char *folder_for(enum layout layout, const struct folders *folders) {
    return folders->chosen != NULL ? folders->chosen : layout == SFV ? folders->of_list : "";
}

static void undouble_quotes(char *text) {
    for (const char *from = text; (*text = *from++) != '\0'; text++) {
        from += *text == '"' && *from == '"';
    }
}

/* NULL if it would only repeat an earlier way, or name a folder. */
static char *name_of(const struct reading *reading, enum way way) {
    const bool is_tidy = way == TIDY || way == TIDY_AND_SLASHED;
    const bool is_slashed = way == SLASHED || way == TIDY_AND_SLASHED;
    struct text text = is_tidy ? reading->tidy_name : reading->name;
    if (way == UNINDENTED && reading->layout == SFV) {
        text.begin = text_trimmed(text).begin;
    }
    if (((is_tidy || way == UNINDENTED) && text_length(text) == text_length(reading->name)) ||
        (is_slashed && (reading->is_escaped || text.end[-1] == '\\' ||
                        memchr(text.begin, '\\', text_length(text)) == NULL))) {
        return NULL;
    }
    char *name = copy_text(text.begin, text_length(text));
    if (reading->is_escaped && has_valid_escapes(name)) {
        unescape(name);
    }
    if (reading->is_quoted) {
        undouble_quotes(name);
    }
    if (is_slashed) {
        use_slashes(name);
    }
    return name;
}

static bool exists(const char *folder, const char *name) {
    struct os_status status;
    char *path = join_path(folder, name);
    const bool is_found = os_status_of_path(path, OS_KEEP_LINKS, &status);
    free(path);
    return is_found;
}

static void aim(struct target *target, const char *name, const struct folders *folders) {
    free(target->name);
    free(target->path);
    target->name = copy_string(name);
    target->path = join_path(folder_for(target->reading->layout, folders), name);
}

bool retarget(struct target *target, const char *name, const struct folders *folders) {
    if (!exists(folder_for(target->reading->layout, folders), name)) {
        return false;
    }
    aim(target, name, folders);
    free(target->doubt);
    target->doubt = NULL;
    return target->exists = true;
}

/* Each of these looks for the file in one manner, and returns true if that settles the search. */
typedef bool seeker(struct target *target, const char *name, const struct folders *folders);

/* In hotloop's and coreutils' formats "-" is standard input, but other tools' have no such name. */
static bool seek_exactly(struct target *target, const char *name, const struct folders *folders) {
    const enum layout layout = target->reading->layout;
    return !(strcmp(name, "-") == 0 && layout != SFV && layout != TABLE) &&
           retarget(target, name, folders);
}

static bool seek_spelling(struct target *target, const char *name, const struct folders *folders) {
    struct names found = {0};
    struct string doubt = {0};
    if (!find_spellings(folder_for(target->reading->layout, folders), name, &found) &&
        found.count == 0) {
        string_append(&doubt, "it may be there in another Unicode spelling, which a hotloop built "
                              "without utf8proc can't tell");
    } else if (found.count > 1) {
        string_format(&doubt, "it could mean '%s' or '%s'; correct the list", found.at[0],
                      found.at[1]);
    }
    target->doubt = doubt.bytes;
    const bool is_settled =
        doubt.bytes != NULL || (found.count == 1 && retarget(target, found.at[0], folders));
    names_free(&found);
    return is_settled;
}

/* The folder is never guessed: an empty backup would pass, if the originals are in the other. */
static bool seek_elsewhere(struct target *target, const char *name, const struct folders *folders) {
    const bool is_sfv = target->reading->layout == SFV;
    const char *other = is_sfv ? "" : folders->of_list;
    struct names found = {0};
    struct string doubt = {0};
    if (folders->chosen == NULL && *folders->of_list != '\0') {
        (void)find_spellings(other, name, &found);
    }
    if (found.count > 0) {
        string_format(&doubt, "it is in the %s folder; say which to check, with -C %s or -C %s",
                      is_sfv ? "current" : "list's", is_sfv ? "." : folders->of_list,
                      is_sfv ? folders->of_list : ".");
    }
    names_free(&found);
    target->doubt = doubt.bytes;
    return doubt.bytes != NULL;
}

static bool seek(struct target *target, const struct entry *entry, const struct folders *folders,
                 seeker *seek_one) {
    for (size_t attempt = 0; attempt < entry->count * WAYS; attempt++) {
        target->reading = entry->readings[attempt / WAYS];
        if (seek_one != seek_exactly && target->reading->certainty == POSSIBLE &&
            entry->readings[0]->certainty != POSSIBLE) {
            break;
        }
        char *name = name_of(target->reading, (enum way)(attempt % WAYS));
        const bool is_settled = name != NULL && seek_one(target, name, folders);
        free(name);
        if (is_settled) {
            return true;
        }
    }
    return false;
}

static void aim_at_tidiest(struct target *target, const struct folders *folders) {
    char *name = name_of(target->reading, TIDY);
    name = name != NULL ? name : name_of(target->reading, EXACT);
    if (target->reading->layout == SFV && !target->reading->is_escaped) {
        use_slashes(name);
    }
    aim(target, name, folders);
    free(name);
}

/* An SFV line for "-" that `sum` wrote means standard input, but nothing waits for that. */
static bool means_stdin(const struct target *target) {
    struct os_status input;
    const enum layout layout = target->reading->layout;
    return strcmp(target->name, "-") == 0 && layout != TABLE &&
           (layout != SFV || (os_status_of_open(OS_STDIN, &input) && input.kind == OS_FILE));
}

struct target locate(const struct entry *entry, const struct folders *folders) {
    struct target target = {0};
    if (entry->count == 0 || seek(&target, entry, folders, seek_exactly)) {
        return target;
    }
    target.reading = entry->readings[0];
    aim_at_tidiest(&target, folders);
    if (target.reading->certainty != POSSIBLE && means_stdin(&target)) {
        free(target.path);
        target.path = NULL;
        target.exists = true;
    } else if (!seek(&target, entry, folders, seek_spelling) &&
               !seek(&target, entry, folders, seek_elsewhere)) {
        target.reading = entry->readings[0]->certainty != POSSIBLE ? entry->readings[0] : NULL;
    }
    return target;
}

void target_free(struct target *target) {
    free(target->name);
    free(target->path);
    free(target->doubt);
}
