#include "lists/spelling.h"

#ifdef HOTLOOP_USES_UTF8PROC
#include <utf8proc.h>
#endif

enum { NAMES_KEPT = 1 << 16, NAME_BYTES_MAX = 4096 };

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
    struct link *next;
    char name[];
};

struct listing {
    struct map by_key; /* chains of names. One that is its own key needn't be held */
    size_t names;
    bool has_unicode;
};

static void add_to_listing(const char *name, void *context) {
    struct listing *listing = context;
    char *key = spelling_key(name);
    if (strcmp(key, name) != 0) {
        void **chain = map_place(&listing->by_key, key);
        struct link *link = allocated(malloc(sizeof *link + strlen(name) + 1));
        memcpy(link->name, name, strlen(name) + 1);
        link->next = *chain;
        *chain = link;
        listing->names++;
    }
    listing->has_unicode |= !is_ascii(name);
    free(key);
}

static void free_chain(void *chain) {
    for (struct link *link = chain, *next; link != NULL; link = next) {
        next = link->next;
        free(link);
    }
}

static void free_listing(void *listing) {
    map_clear(&((struct listing *)listing)->by_key, free_chain);
    free(listing);
}

void listings_free(struct listings *listings) {
    map_clear(&listings->by_path, free_listing);
    listings->names = 0;
}

static struct listing *listing_of(struct listings *listings, const char *path) {
    struct listing *listing = map_find(&listings->by_path, path);
    if (listing == NULL) {
        if (listings->names > NAMES_KEPT + 2 * listings->largest) {
            listings_free(listings);
        }
        listing = *map_place(&listings->by_path, path) = allocated(calloc(1, sizeof *listing));
        (void)os_list_folder(*path != '\0' ? path : ".", add_to_listing, listing);
        listings->names += listing->names + 1;
        listings->largest = listing->names > listings->largest ? listing->names : listings->largest;
    }
    return listing;
}

/* ---- The search ---- */

struct search {
    struct listings *listings;
    const char *folder, *doubt;
    struct names *found;
};

/* The names in a folder that may have this one's key. */
static void find_in_folder(struct search *search, const char *path, const char *name,
                           struct names *others) {
    const struct listing *listing = listing_of(search->listings, path);
    char *key = spelling_key(name);
    names_add(others, key);
    for (const struct link *link = map_find(&listing->by_key, key); link != NULL;
         link = link->next) {
        names_add(others, link->name);
    }
    names_sort(others);
    free(key);
#ifndef HOTLOOP_USES_UTF8PROC
    if (listing->has_unicode && !is_ascii(name)) {
        search->doubt = "it may be there in another Unicode spelling, which a hotloop built "
                        "without utf8proc can't tell";
    }
#endif
}

static void search_from(struct search *search, const char *known, const char *rest);

static void try_step(struct search *search, const char *known, const char *step, const char *rest) {
    struct string name = {0};
    struct os_status status;
    string_format(&name, "%s%s%s", known, step, *rest == '/' ? "/" : "");
    char *path = join_path(search->folder, name.bytes);
    if (search->found->count < 2 && os_status_of_path(path, OS_KEEP_LINKS, &status)) {
        if (*rest == '/') {
            search_from(search, name.bytes, rest + strspn(rest, "/"));
        } else {
            names_add(search->found, name.bytes);
        }
    }
    free(path);
    free(name.bytes);
}

/* `known` exists. At each step the exact name wins, if the rest can be found under it. */
static void search_from(struct search *search, const char *known, const char *rest) {
    const size_t length = strcspn(rest, "/"), before = search->found->count;
    char *step = copy_text((struct text){rest, rest + length}),
         *path = join_path(search->folder, known);
    struct names others = {0};
    try_step(search, known, step, rest + length);
    if (search->found->count == before && length > 0) {
        find_in_folder(search, path, step, &others);
    }
    for (size_t index = 0; index < others.count; index++) {
        if (strcmp(others.at[index], step) != 0) {
            try_step(search, known, others.at[index], rest + length);
        }
    }
    names_free(&others);
    free(step);
    free(path);
}

const char *find_spellings(struct listings *listings, const char *folder, const char *name,
                           struct names *found) {
    struct search search = {listings, folder, NULL, found};
    if (strlen(name) <= NAME_BYTES_MAX) {
        search_from(&search, "", name);
    }
    return search.doubt;
}
