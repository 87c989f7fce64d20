#include "lists/spelling.h"

#include "lists/unicode.h"

#include <hotloop/crc.h>
#include <stdlib.h>

/* Listings are kept, so that many missing files don't each cost one. */
enum { FOLDERS_KEPT = 4096, BYTES_KEPT = 8 << 20, NAME_BYTES_MAX = 4096 };

struct slot {
    uint32_t hash, offset; /* of the name's key, and of the name in `names` */
};

struct listing {
    char *path;
    struct string names; /* each ends with a NUL */
    struct slot *slots;  /* sorted by hash */
    size_t count, room;
    bool has_unicode;
};

static struct listing listings[FOLDERS_KEPT];
static size_t bytes_listed, largest_listing;

static uint32_t hash_of(const char *text) {
    return hotloop_crc32c(0, text, strlen(text));
}

static void add_name(const char *name, void *context) {
    struct listing *listing = context;
    if (listing->count == listing->room) {
        listing->room = 2 * listing->room + 8;
        listing->slots = allocated(realloc(listing->slots, listing->room * sizeof(struct slot)));
    }
    char *key = spelling_key(name);
    listing->slots[listing->count++] = (struct slot){hash_of(key), (uint32_t)listing->names.length};
    string_add(&listing->names, name, strlen(name) + 1);
    listing->has_unicode |= !is_ascii(name);
    free(key);
}

static int by_hash(const void *a, const void *b) {
    const uint32_t first = ((const struct slot *)a)->hash, second = ((const struct slot *)b)->hash;
    return (first > second) - (first < second);
}

static void forget(struct listing *listing) {
    free(listing->path);
    free(listing->names.bytes);
    free(listing->slots);
    *listing = (struct listing){0};
}

static const struct listing *listing_of(const char *path) {
    struct listing *listing = &listings[hash_of(path) % FOLDERS_KEPT];
    if (listing->path != NULL && strcmp(listing->path, path) == 0) {
        return listing;
    }
    if (bytes_listed > BYTES_KEPT + 2 * largest_listing) {
        for (size_t index = 0; index < FOLDERS_KEPT; index++) {
            forget(&listings[index]);
        }
        bytes_listed = 0;
    }
    forget(listing);
    listing->path = copy_string(path);
    (void)os_list_folder(*path != '\0' ? path : ".", add_name, listing);
    if (listing->count > 1) {
        qsort(listing->slots, listing->count, sizeof(struct slot), by_hash);
    }
    const size_t bytes = listing->names.length + listing->count * sizeof(struct slot);
    bytes_listed += bytes;
    largest_listing = bytes > largest_listing ? bytes : largest_listing;
    return listing;
}

/* The other names in a folder that have this one's key. */
static bool find_in_folder(const char *path, const char *name, struct names *others) {
    const struct listing *listing = listing_of(path);
    char *key = spelling_key(name);
    const struct slot wanted = {.hash = hash_of(key)}, *slot = NULL;
    if (listing->count > 0) {
        slot = bsearch(&wanted, listing->slots, listing->count, sizeof wanted, by_hash);
    }
    while (slot != NULL && slot != listing->slots && slot[-1].hash == wanted.hash) {
        slot--;
    }
    for (; slot != NULL && slot != listing->slots + listing->count && slot->hash == wanted.hash;
         slot++) {
        const char *other = listing->names.bytes + slot->offset;
        char *other_key = spelling_key(other);
        if (strcmp(key, other_key) == 0 && strcmp(name, other) != 0) {
            names_add(others, other);
        }
        free(other_key);
    }
    free(key);
    return knows_all_spellings() || !listing->has_unicode || is_ascii(name);
}

struct search {
    const char *folder;
    struct names *found;
    bool is_complete;
};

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
    char *step = copy_text(rest, length), *path = join_path(search->folder, known);
    struct names others = {0};
    try_step(search, known, step, rest + length);
    if (search->found->count == before && length > 0) {
        search->is_complete &= find_in_folder(path, step, &others);
        names_sort(&others);
    }
    for (size_t index = 0; index < others.count; index++) {
        try_step(search, known, others.at[index], rest + length);
    }
    names_free(&others);
    free(step);
    free(path);
}

bool find_spellings(const char *folder, const char *name, struct names *found) {
    struct search search = {folder, found, true};
    if (strlen(name) <= NAME_BYTES_MAX) {
        search_from(&search, "", name);
    }
    return search.is_complete;
}
