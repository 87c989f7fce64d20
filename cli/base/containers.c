#include "base/base.h"

#include <hotloop/crc.h>
#include <search.h>

void buffer_add(struct buffer *buffer, struct text text) {
    if (text_length(text) >= buffer->room - buffer->length) {
        buffer->room = 2 * (buffer->length + text_length(text)) + 1;
        buffer->bytes = allocated(realloc(buffer->bytes, buffer->room));
    }
    memcpy(buffer->bytes + buffer->length, text.begin, text_length(text));
    buffer->bytes[buffer->length += text_length(text)] = '\0';
}

void names_add(struct names *names, const char *name) {
    if (names->count == names->room) {
        names->room = 2 * names->room + 1;
        names->at = allocated(realloc(names->at, names->room * sizeof *names->at));
    }
    names->at[names->count++] = allocated(strdup(name));
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(struct names *names) {
    if (names->count > 1) {
        qsort(names->at, names->count, sizeof *names->at, by_bytes);
    }
}

void names_keep(struct names *names, size_t count) {
    while (names->count > count) {
        free(names->at[--names->count]);
    }
    if (count == 0) {
        free(names->at);
        *names = (struct names){0};
    }
}

struct item {
    const char *key;
    uint32_t hash;
    void *value;
};

/* By hash first: some systems' trees don't balance, and names tend to come sorted. */
static int compare(const void *left, const void *right) {
    const struct item *a = left, *b = right;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash) : strcmp(a->key, b->key);
}

#define ITEM(key) (&(struct item){key, hotloop_crc32c(0, key, strlen(key)), NULL})

void *map_find(const struct map *map, const char *key) {
    struct item **found = tfind(ITEM(key), &map->root, compare);
    return found != NULL ? (*found)->value : NULL;
}

void **map_place(struct map *map, const char *key) {
    struct item *added = packed(ITEM(key), sizeof *added, 1);
    struct item *found = *(struct item **)allocated(tsearch(added, &map->root, compare));
    free(found != added ? added : NULL);
    return &found->value;
}

void map_clear(struct map *map, void (*release)(void *value)) {
    for (struct item *item; map->root != NULL; free(item)) {
        tdelete(item = *(struct item **)map->root, &map->root, compare);
        if (release != NULL) {
            release(item->value);
        }
    }
}
