#include "base/map.h"

#include "base/text.h"

#include <hotloop/crc.h>
#include <search.h>

struct item {
    uint32_t hash;
    void *value;
    const char *key;
};

/* By hash first: some systems' trees don't balance, and names tend to come sorted. */
static int compare(const void *left, const void *right) {
    const struct item *a = left, *b = right;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash) : strcmp(a->key, b->key);
}

static struct item item_for(const char *key) {
    return (struct item){hotloop_crc32c(0, key, strlen(key)), NULL, key};
}

void *map_find(const struct map *map, const char *key) {
    const struct item wanted = item_for(key);
    struct item **found = tfind(&wanted, &map->root, compare);
    return found != NULL ? (*found)->value : NULL;
}

void **map_place(struct map *map, const char *key) {
    struct item *added = allocated(malloc(sizeof *added + strlen(key) + 1));
    *added = item_for(memcpy(added + 1, key, strlen(key) + 1));
    struct item *found = *(struct item **)allocated(tsearch(added, &map->root, compare));
    if (found != added) {
        free(added);
    }
    return &found->value;
}

void map_clear(struct map *map, void (*release)(void *value)) {
    while (map->root != NULL) {
        struct item *item = *(struct item **)map->root;
        tdelete(item, &map->root, compare);
        if (release != NULL) {
            release(item->value);
        }
        free(item);
    }
}
