/* Finds a file whose name another system has spelled differently. */
#include "lists/lists.h"

#ifdef HOTLOOP_USES_UTF8PROC
#include <utf8proc.h>
#endif

enum { NAMES_KEPT = 1 << 16, DETOURS_MAX = 16 };

/* What all spellings of a name share. What isn't UTF-8 is read as Windows-1252. */
static char *spelling_key(const char *name) {
    const enum encoding encoding = os_is_utf8(name) ? BYTES : WINDOWS_1252;
    char *key = joined(or_else(os_convert(text_of(name), encoding, BYTES).begin, name));
    for (char *next = key; *next != '\0'; next++) {
        *next = (char)tolower((unsigned char)*next);
    }
#ifdef HOTLOOP_USES_UTF8PROC
    const utf8proc_option_t folding = UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD;
    utf8proc_uint8_t *folded;
    if (!is_ascii(name) && utf8proc_map((utf8proc_uint8_t *)key, 0, &folded, folding) >= 0) {
        key = joined((char *)folded);
        free(folded);
    }
#endif
    return key;
}

/* The names in a folder, by their keys and under these two. One that is its own key isn't held. */
static const char NOT_ASCII[] = "/not ASCII", NOT_UTF8[] = "/not UTF-8";

struct listing {
    struct map names;
    size_t count;
    bool is_whole;
};

static void file_under(struct listing *listing, const char *key, const char *name) {
    void **names = map_place(&listing->names, key);
    names_add(*names = *names != NULL ? *names : allocated(calloc(1, sizeof(struct names))), name);
    listing->count++;
}

static void add_to_listing(const char *name, void *listing) {
    const char *key = spelling_key(name);
    if (!is_same(key, name)) {
        file_under(listing, key, name);
    }
    if (!is_ascii(name)) {
        file_under(listing, os_is_utf8(name) ? NOT_ASCII : NOT_UTF8, name);
    }
}

static void free_names(void *names) {
    names_keep(names, 0);
    free(names);
}

static void free_listing(void *listing) {
    map_clear(&((struct listing *)listing)->names, free_names);
    free(listing);
}

void forget_listings(struct list *list) {
    map_clear(&list->listings, free_listing);
    list->names_held = 0;
}

/* Listings are kept, so that many missing files don't each cost one. */
static struct listing *listing_of(struct list *list, const char *path) {
    struct listing *listing = map_find(&list->listings, path);
    if (listing == NULL) {
        listing = *map_place(&list->listings, path) = allocated(calloc(1, sizeof *listing));
        listing->is_whole = os_list_folder(*path != '\0' ? path : ".", add_to_listing, listing) ||
                            errno == ENOENT || errno == ENOTDIR;
        list->names_held += listing->count + 1;
        list->largest_listing = MOST(listing->count, list->largest_listing);
    }
    return listing;
}

/* The nth file under a key that has no line of its own. The others go, so none is tried twice. */
static const char *unlisted(struct list *list, const char *folder, const char *key, size_t nth) {
    struct names *names = map_find(&listing_of(list, folder)->names, key);
    for (; names != NULL && nth < names->count; names->at[nth] = names->at[--names->count]) {
        SCRATCH_SCOPE;
        if (!is_listed(list, join_path(folder, names->at[nth]), RESPELLED)) {
            return names->at[nth];
        }
        free(names->at[nth]);
    }
    return NULL;
}

/* A name in an unknown code page could be any that isn't ASCII, and Windows saves "?" for what a
 * code page lacks. */
static const char *doubt_about(struct list *list, const char *folder, const char *name) {
    const bool is_garbled = strchr(name, '?') || strstr(name, "\xef\xbf\xbd") || !os_is_utf8(name);
    if (((is_garbled || !is_ascii(name)) && unlisted(list, folder, NOT_UTF8, 0)) ||
        (is_garbled && unlisted(list, folder, NOT_ASCII, 0))) {
        return "it may be there in another code page; save the list as UTF-8";
    }
#ifndef HOTLOOP_USES_UTF8PROC
    if (!is_ascii(name) && unlisted(list, folder, NOT_ASCII, 0)) {
        return "it may be there in another Unicode spelling, which a hotloop built without "
               "utf8proc can't tell";
    }
#endif
    const bool is_whole = listing_of(list, folder)->is_whole;
    return is_whole ? NULL : "its folder can't be searched for other spellings";
}

struct search {
    struct list *list;
    const char *folder;
    struct spellings found;
    size_t detours; /* links can make the ways to one folder countless */
};

static void search_from(struct search *search, const char *known, const char *rest);

/* Returns whether there is such a step. */
static bool try_step(struct search *search, const char *known, const char *step, const char *rest) {
    const char *name = joined(known, step, *rest == '/' ? "/" : "");
    const char *path = join_path(search->folder, name);
    const bool exists = os_status_of_path(path, OS_KEEP_LINKS, &(struct os_status){0});
    if (exists && *rest == '/') {
        search_from(search, name, rest + strspn(rest, "/"));
    } else if (exists && search->found.count < 2 && !is_listed(search->list, path, RESPELLED)) {
        search->found.at[search->found.count++] = name;
    }
    return exists;
}

/* `known` exists. At each step the exact name wins, if the rest can be found under it. */
static void search_from(struct search *search, const char *known, const char *rest) {
    const size_t length = strcspn(rest, "/"), before = search->found.count;
    const char *step = copy_text((struct text){rest, rest + length}), *key = spelling_key(step);
    const char *folder = join_path(search->folder, known), *other = key;
    size_t tries = try_step(search, known, step, rest + length);
    if (search->found.count > before || length == 0) {
        return;
    }
    for (size_t nth = 0; other != NULL && search->found.count < 2 && search->detours < DETOURS_MAX;
         other = unlisted(search->list, folder, key, nth++)) {
        if (!is_same(other, step) && try_step(search, known, other, rest + length)) {
            search->detours += tries++ > 0;
        }
    }
    if (search->found.doubt == NULL && tries == 0) {
        search->found.doubt = doubt_about(search->list, folder, step);
    }
}

struct spellings find_spellings(struct list *list, const char *folder, const char *name) {
    struct search search = {list, .folder = folder};
    if (list->names_held > NAMES_KEPT + 2 * list->largest_listing) {
        forget_listings(list);
    }
    if (strlen(name) <= NAME_BYTES_MAX) {
        search_from(&search, "", name);
    }
    const struct spellings lost = {.doubt = "its folders have too many other spellings to search"};
    return search.detours < DETOURS_MAX ? search.found : lost;
}

static void note_if_marked(const char *name, void *marked) {
    if (*name == '#' || *name == ';') {
        *map_place(marked, spelling_key(name)) = marked;
    }
}

bool names_a_file(struct list *list, const char *line) {
    const char *chosen = list->settings->files.folder;
    if (list->marked_names.root == NULL) {
        (void)map_place(&list->marked_names, ""); /* so that this is done once */
        (void)os_list_folder(or_else(chosen, "."), note_if_marked, &list->marked_names);
        if (chosen == NULL && *list->folder != '\0') {
            (void)os_list_folder(list->folder, note_if_marked, &list->marked_names);
        }
    }
    char *key = spelling_key(line);
    bool is_name = false;
    for (size_t end = strnlen(key, NAME_BYTES_MAX); end > 0 && !is_name; end--) {
        if (strchr(" \t,;|/\\", key[end]) != NULL) {
            key[end] = '\0';
            is_name = map_find(&list->marked_names, key) != NULL;
        }
    }
    return is_name;
}
