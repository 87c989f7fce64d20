/* The names in folders, by what all their spellings share. */
#include "read/read.h"

#include <hotloop/crc.h>
#ifdef HOTLOOP_USES_UTF8PROC
#include <utf8proc.h>
#endif

/* A folder of fewer names is quick to list again, so only the last few such are kept. */
enum { SMALL_FOLDER = 64, SMALL_FOLDERS_KEPT = 256, HASHES_IN_MEMORY = 1 << 18 };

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

/* Sorted hashes of a folder's keys show that a missing file has no other spelling. Names are held
 * only once one may have. So a folder is listed at most twice, in any order of lines. */
struct listing {
    struct buffer hashes; /* with no bytes once they are in the temporary file */
    uint64_t offset;      /* there */
    struct map names;
    size_t count;
    bool has_names, is_whole;
};

struct filling {
    const struct listings *listings;
    struct listing *listing;
    const char *folder;
};

static uint64_t hash_of(const char *key) {
    return hotloop_crc64_nvme(0, key, strlen(key));
}

static int compare_hashes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint64_t));
}

static void file_under(const struct filling *filling, const char *key, const char *name) {
    struct listing *listing = filling->listing;
    const struct listings *listings = filling->listings;
    if (!listing->has_names) {
        const uint64_t hash = hash_of(key);
        buffer_add(&listing->hashes, (struct text){(const char *)&hash, (const char *)(&hash + 1)});
    } else if (!listings->is_taken(listings->owner, join_path(filling->folder, name))) {
        void **names = map_place(&listing->names, key);
        *names = *names != NULL ? *names : allocated(calloc(1, sizeof(struct names)));
        names_add(*names, name);
    }
}

static void add_name(const char *name, void *context) {
    const struct filling *filling = context;
    const char *key = spelling_key(name);
    filling->listing->count++;
    if (!is_same(key, name)) {
        file_under(filling, key, name);
    }
    if (!is_ascii(name)) {
        file_under(filling, os_is_utf8(name) ? NOT_ASCII : NOT_UTF8, name);
    }
}

static void fill(const struct listings *listings, struct listing *listing, const char *folder) {
    struct filling filling = {listings, listing, folder};
    listing->is_whole = os_list_folder(*folder != '\0' ? folder : ".", add_name, &filling) ||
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
    os_close(listings->spill);
}

/* If the temporary file can't take them, they stay in memory. */
static void spill_hashes(struct listings *listings, struct listing *listing) {
    listings->spill = listings->spill > 0 ? listings->spill : os_open_temporary();
    listing->offset = os_position(listings->spill);
    if (os_write_all(listings->spill, listing->hashes.bytes, listing->hashes.length)) {
        free(listing->hashes.bytes);
        listing->hashes.bytes = NULL;
    }
}

static struct listing *listing_of(struct listings *listings, const char *folder) {
    struct listing *listing = map_find(&listings->large, folder);
    listing = listing != NULL ? listing : map_find(&listings->small, folder);
    if (listing != NULL) {
        return listing;
    }
    listing = allocated(calloc(1, sizeof *listing));
    fill(listings, listing, folder);
    const size_t count = listing->hashes.length / sizeof(uint64_t);
    const bool is_small = listing->count < SMALL_FOLDER;
    if (count > 0) {
        qsort(listing->hashes.bytes, count, sizeof(uint64_t), compare_hashes);
    }
    if (is_small && ++listings->small_count % SMALL_FOLDERS_KEPT == 0) {
        map_clear(&listings->small, free_listing);
    } else if (!is_small && (listings->hash_count += count) > HASHES_IN_MEMORY) {
        spill_hashes(listings, listing);
    }
    *map_place(is_small ? &listings->small : &listings->large, folder) = listing;
    return listing;
}

/* A hash that can't be read back may be the one. */
static bool may_have(const struct listings *listings, const struct listing *listing,
                     const char *key) {
    const uint64_t wanted = hash_of(key);
    for (size_t low = 0, high = listing->hashes.length / sizeof wanted; low < high;) {
        const size_t middle = low + (high - low) / 2;
        uint64_t hash = wanted;
        if (listing->hashes.bytes != NULL) {
            memcpy(&hash, listing->hashes.bytes + middle * sizeof hash, sizeof hash);
        } else {
            (void)os_read_at(listings->spill, &hash, sizeof hash,
                             listing->offset + middle * sizeof hash);
        }
        const int order = compare_hashes(&wanted, &hash);
        if (order == 0) {
            return true;
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return false;
}

const char *name_under_key(struct listings *listings, const char *folder, const char *key,
                           size_t nth) {
    struct listing *listing = listing_of(listings, folder);
    if (!listing->has_names && may_have(listings, listing, key)) {
        listing->has_names = true;
        fill(listings, listing, folder);
    }
    const struct names *names = map_find(&listing->names, key);
    return names != NULL && nth < names->count ? joined(names->at[nth]) : NULL;
}

bool can_be_listed(struct listings *listings, const char *folder) {
    return listing_of(listings, folder)->is_whole;
}
