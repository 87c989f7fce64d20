/* The names in folders, by what all their spellings share. */
#include "read/read.h"

#include <hotloop/crc.h>
#ifdef HOTLOOP_USES_UTF8PROC
#include <utf8proc.h>
#endif

/* A folder of fewer names is quick to list again, so only the last few such are kept. */
enum { SMALL_FOLDER = 64, SMALL_FOLDERS_KEPT = 256 };

/* What isn't UTF-8 is read as Windows-1252. */
const char *spelling_key(const char *name) {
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

/* Sorted hashes of a folder's keys show that a missing file has no other spelling. The names are
 * held only once one has. So a folder is listed at most twice, in any order of lines. */
struct listing {
    struct buffer hashes;
    struct map names;
    size_t count;
    bool has_names, is_whole;
};

static uint64_t hash_of(const char *key) {
    return hotloop_crc64_nvme(0, key, strlen(key));
}

static int compare_hashes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint64_t));
}

static void file_under(struct listing *listing, const char *key, const char *name) {
    if (listing->has_names) {
        void **names = map_place(&listing->names, key);
        *names = *names != NULL ? *names : allocated(calloc(1, sizeof(struct names)));
        names_add(*names, name);
    } else {
        const uint64_t hash = hash_of(key);
        buffer_add(&listing->hashes, (struct text){(const char *)&hash, (const char *)(&hash + 1)});
    }
}

static void add_to_listing(const char *name, void *context) {
    struct listing *listing = context;
    const char *key = spelling_key(name);
    listing->count++;
    if (!is_same(key, name)) {
        file_under(listing, key, name);
    }
    if (!is_ascii(name)) {
        file_under(listing, os_is_utf8(name) ? NOT_ASCII : NOT_UTF8, name);
    }
}

static void fill(struct listing *listing, const char *folder) {
    listing->is_whole = os_list_folder(*folder != '\0' ? folder : ".", add_to_listing, listing) ||
                        errno == ENOENT || errno == ENOTDIR;
}

static void free_names(void *names) {
    names_keep(names, 0);
    free(names);
}

static void free_listing(void *context) {
    struct listing *listing = context;
    map_clear(&listing->names, free_names);
    free(listing->hashes.bytes);
    free(listing);
}

void listings_free(struct listings *listings) {
    map_clear(&listings->large, free_listing);
    map_clear(&listings->small, free_listing);
}

static struct listing *listing_of(struct listings *listings, const char *folder) {
    struct listing *listing = map_find(&listings->large, folder);
    listing = listing != NULL ? listing : map_find(&listings->small, folder);
    if (listing != NULL) {
        return listing;
    }
    listing = allocated(calloc(1, sizeof *listing));
    buffer_add(&listing->hashes, text_of(""));
    fill(listing, folder);
    qsort(listing->hashes.bytes, listing->hashes.length / sizeof(uint64_t), sizeof(uint64_t),
          compare_hashes);
    const bool is_small = listing->count < SMALL_FOLDER;
    if (is_small && ++listings->small_count % SMALL_FOLDERS_KEPT == 0) {
        map_clear(&listings->small, free_listing);
    }
    *map_place(is_small ? &listings->small : &listings->large, folder) = listing;
    return listing;
}

struct names *names_under(struct listings *listings, const char *folder, const char *key) {
    struct listing *listing = listing_of(listings, folder);
    const uint64_t hash = hash_of(key);
    const size_t count = listing->hashes.length / sizeof hash;
    if (!listing->has_names &&
        bsearch(&hash, listing->hashes.bytes, count, sizeof hash, compare_hashes)) {
        listing->has_names = true;
        fill(listing, folder);
    }
    return map_find(&listing->names, key);
}

bool can_be_listed(struct listings *listings, const char *folder) {
    return listing_of(listings, folder)->is_whole;
}
