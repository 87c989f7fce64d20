/* From strings to pointers. It starts as {0}. */
#ifndef CLI_MAP_H
#define CLI_MAP_H

struct map {
    void *root;
};

/* The key's value, or NULL. */
void *map_find(const struct map *map, const char *key);

/* Where the key's value is kept. A new key is copied, and its value is NULL. */
void **map_place(struct map *map, const char *key);

/* Each value goes to `release`, unless that is NULL. */
void map_clear(struct map *map, void (*release)(void *value));

#endif
