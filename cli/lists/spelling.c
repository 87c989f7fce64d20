/* Finds a file whose name another system has spelled differently. */
#include "lists/list.h"

#ifdef HOTLOOP_USES_UTF8PROC
#include <utf8proc.h>
#endif

enum { NAMES_KEPT = 1 << 16, NAME_BYTES_MAX = 4096, DETOURS_MAX = 16 };

/* What all spellings of a name share, to be freed. What isn't UTF-8 is read as Windows-1252. */
static char *spelling_key(const char *name) {
    struct string key = {0};
    if (is_ascii(name) || os_is_utf8(text_of(name)) ||
        !os_convert(&key, BYTES, text_of(name), WINDOWS_1252)) {
        key.length = 0;
        string_append(&key, name);
    }
    for (size_t at = 0; at < key.length; at++) {
        key.bytes[at] = (char)tolower((unsigned char)key.bytes[at]);
    }
#ifdef HOTLOOP_USES_UTF8PROC
    utf8proc_uint8_t *folded;
    if (!is_ascii(name) &&
        utf8proc_map((utf8proc_uint8_t *)key.bytes, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD) >= 0) {
        free(key.bytes);
        return (char *)folded;
    }
#endif
    return key.bytes;
}

/* ---- The names in a folder ---- */

struct link {
    void *next;
    char name[];
};

/* Chains of names. */
struct listing {
    struct map by_key; /* a name that is its own key needn't be held */
    void *not_ascii, *not_utf8;
    size_t names;
    bool is_whole;
};

static void add_link(struct listing *listing, void **chain, const char *name) {
    struct link *link = allocated(malloc(sizeof *link + strlen(name) + 1));
    memcpy(link->name, name, strlen(name) + 1);
    link->next = *chain;
    *chain = link;
    listing->names++;
}

static void add_to_listing(const char *name, void *context) {
    struct listing *listing = context;
    char *key = spelling_key(name);
    if (strcmp(key, name) != 0) {
        add_link(listing, map_place(&listing->by_key, key), name);
    }
    if (!is_ascii(name)) {
        add_link(listing, os_is_utf8(text_of(name)) ? &listing->not_ascii : &listing->not_utf8,
                 name);
    }
    free(key);
}

static void free_chain(void *chain) {
    for (struct link *link = chain, *next; link != NULL; link = next) {
        next = link->next;
        free(link);
    }
}

static void free_listing(void *context) {
    struct listing *listing = context;
    map_clear(&listing->by_key, free_chain);
    free_chain(listing->not_ascii);
    free_chain(listing->not_utf8);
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
        list->names_held += listing->names + 1;
        list->largest_listing =
            listing->names > list->largest_listing ? listing->names : list->largest_listing;
    }
    return listing;
}

/* The chain's first file that has no line of its own. The others go, so that none is tried twice.
 */
static struct link *first_unlisted(struct list *list, const char *folder, void **chain) {
    for (struct link *link; (link = *chain) != NULL; free(link)) {
        char *path = join_path(folder, link->name);
        const bool has_line = is_listed(list, path, RESPELLED);
        free(path);
        if (!has_line) {
            break;
        }
        *chain = link->next;
    }
    return *chain;
}

/* ---- The search ---- */

struct search {
    struct list *list;
    const char *folder, *doubt;
    struct names *found;
    size_t detours; /* links can make the ways to one folder countless */
};

/* A name in an unknown code page could be any that isn't ASCII, and Windows saves "?" for what a
 * code page lacks. */
static const char *doubt_about(struct list *list, const char *path, const char *name) {
    struct listing *listing = listing_of(list, path);
    const bool is_garbled = strchr(name, '?') || strstr(name, "\xef\xbf\xbd") ||
                            (!is_ascii(name) && !os_is_utf8(text_of(name)));
    if (((is_garbled || !is_ascii(name)) && first_unlisted(list, path, &listing->not_utf8)) ||
        (is_garbled && first_unlisted(list, path, &listing->not_ascii))) {
        return "it may be there in another code page; save the list as UTF-8";
    }
#ifndef HOTLOOP_USES_UTF8PROC
    if (!is_ascii(name) && first_unlisted(list, path, &listing->not_ascii)) {
        return "it may be there in another Unicode spelling, which a hotloop built without "
               "utf8proc can't tell";
    }
#endif
    return listing->is_whole ? NULL : "its folder can't be searched for other spellings";
}

static void search_from(struct search *search, const char *known, const char *rest);

/* Returns whether there is such a step. */
static bool try_step(struct search *search, const char *known, const char *step, const char *rest) {
    struct string name = {0};
    struct os_status status;
    string_format(&name, "%s%s%s", known, step, *rest == '/' ? "/" : "");
    char *path = join_path(search->folder, name.bytes);
    const bool exists = os_status_of_path(path, OS_KEEP_LINKS, &status);
    if (exists && *rest == '/') {
        search_from(search, name.bytes, rest + strspn(rest, "/"));
    } else if (exists && !is_listed(search->list, path, RESPELLED)) {
        names_add(search->found, name.bytes);
    }
    free(path);
    free(name.bytes);
    return exists;
}

/* `known` exists. At each step the exact name wins, if the rest can be found under it. */
static void search_from(struct search *search, const char *known, const char *rest) {
    const size_t length = strcspn(rest, "/"), before = search->found->count;
    char *step = copy_text((struct text){rest, rest + length}), *key = spelling_key(step);
    char *path = join_path(search->folder, known);
    size_t tries = try_step(search, known, step, rest + length);
    if (search->found->count == before && length > 0) {
        struct map *by_key = &listing_of(search->list, path)->by_key;
        void *none = NULL, **chain = map_find(by_key, key) != NULL ? map_place(by_key, key) : &none;
        for (const char *other = key;
             other != NULL && search->found->count < 2 && search->detours < DETOURS_MAX;) {
            if (strcmp(other, step) != 0 && try_step(search, known, other, rest + length)) {
                search->detours += tries++ > 0;
            }
            struct link *link = first_unlisted(search->list, path, chain);
            other = link != NULL ? link->name : NULL;
            chain = link != NULL ? &link->next : chain;
        }
        search->doubt = search->doubt == NULL && tries == 0 ? doubt_about(search->list, path, step)
                                                            : search->doubt;
    }
    free(step);
    free(key);
    free(path);
}

const char *find_spellings(struct list *list, const char *folder, const char *name,
                           struct names *found) {
    struct search search = {list, folder, NULL, found, 0};
    if (list->names_held > NAMES_KEPT + 2 * list->largest_listing) {
        forget_listings(list);
    }
    if (strlen(name) <= NAME_BYTES_MAX) {
        search_from(&search, "", name);
    }
    names_sort(found);
    if (search.detours >= DETOURS_MAX) {
        names_truncate(found, 0);
        return "its folders have too many other spellings to search";
    }
    return search.doubt;
}

/* ---- Names that look like comments ---- */

static void note_if_marked(const char *name, void *marked) {
    if (*name == '#' || *name == ';') {
        char *key = spelling_key(name);
        *map_place(marked, key) = marked;
        free(key);
    }
}

bool names_a_file(struct list *list, const char *line) {
    const char *chosen = list->settings->files.folder;
    if (!list->has_marked_names) {
        (void)os_list_folder(chosen != NULL ? chosen : ".", note_if_marked, &list->marked_names);
        if (chosen == NULL && *list->folder != '\0') {
            (void)os_list_folder(list->folder, note_if_marked, &list->marked_names);
        }
        list->has_marked_names = true;
    }
    char *key = spelling_key(line);
    bool is_name = false;
    for (size_t end = strnlen(key, NAME_BYTES_MAX); end > 0 && !is_name; end--) {
        if (strchr(" \t,;|/\\", key[end]) != NULL) {
            key[end] = '\0';
            is_name = map_find(&list->marked_names, key) != NULL;
        }
    }
    free(key);
    return is_name;
}
