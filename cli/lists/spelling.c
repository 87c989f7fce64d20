/* Finds a file whose name another system has spelled differently. */
#include "lists/lists.h"

/* A name in an unknown code page could be any that isn't ASCII, and Windows saves "?" for what a
 * code page lacks. */
static const char *spelling_doubt(struct list *list, const char *folder, const char *name) {
    const bool is_garbled = strchr(name, '?') || strstr(name, "\xef\xbf\xbd") || !os_is_utf8(name);
    if (((is_garbled || !is_ascii(name)) && name_under_key(&list->listings, folder, NOT_UTF8, 0)) ||
        (is_garbled && name_under_key(&list->listings, folder, NOT_ASCII, 0))) {
        return "it may be there in another code page; save the list as UTF-8";
    }
#ifndef HOTLOOP_USES_UTF8PROC
    if (!is_ascii(name) && name_under_key(&list->listings, folder, NOT_ASCII, 0)) {
        return "it may be there in another Unicode spelling, which a hotloop built without "
               "utf8proc can't tell";
    }
#endif
    const bool is_whole = can_be_listed(&list->listings, folder);
    return is_whole ? NULL : "its folder can't be searched for other spellings";
}

/* For one component of a name, which isn't in that folder as it is. */
static const char *respelled_step(struct list *list, const char *folder, const char *step,
                                  const char **doubt) {
    const char *key = spelling_key(step), *path = join_path(folder, key);
    const bool key_is_one = !is_same(key, step) && is_there(path) && !is_listed(list, path);
    const char *first = key_is_one ? key : name_under_key(&list->listings, folder, key, 0);
    const char *second =
        first != NULL ? name_under_key(&list->listings, folder, key, !key_is_one) : NULL;
    if (first == NULL) {
        *doubt = spelling_doubt(list, folder, step);
    } else if (second != NULL) {
        const bool is_sorted = strcmp(first, second) < 0;
        *doubt = formatted("it could mean '%s' or '%s'; correct the list",
                           is_sorted ? first : second, is_sorted ? second : first);
    }
    return second == NULL ? first : NULL;
}

const char *respelled(struct list *list, const char *folder, const char *name, const char **doubt) {
    if (strlen(name) > NAME_BYTES_MAX) {
        return NULL;
    }
    const char *found = copy_text((struct text){name, name + root_length(name)});
    for (name += root_length(name); *name != '\0'; name += strspn(name, "/")) {
        const char *step = copy_text((struct text){name, name + strcspn(name, "/")});
        name += strlen(step);
        if (!is_there(join_path(folder, joined(found, step)))) {
            step = respelled_step(list, join_path(folder, found), step, doubt);
        }
        if (step == NULL) {
            return NULL;
        }
        found = joined(found, step, *name == '/' ? "/" : "");
    }
    return is_listed(list, join_path(folder, found)) ? NULL : found;
}
