#include "lists/census.h"

#include "io/append.h"
#include "text.h"

#include <hotloop/crc.h>
#include <stdlib.h>

/* A hash table with linear probing, at most half full. Its size is a power of two. */
static char **slots;
static size_t count, size;

/* A CRC alone is linear, and would put similar names in runs. The product mixes its bits. */
static char **slot_for(const char *name) {
    size_t index =
        (size_t)(hotloop_crc32c(0, name, strlen(name)) * UINT64_C(0x9e3779b97f4a7c15) >> 32);
    while (slots[index &= size - 1] != NULL && strcmp(slots[index], name) != 0) {
        index++;
    }
    return &slots[index];
}

static void grow(void) {
    char **old = slots;
    const size_t old_size = size;
    size = size == 0 ? 64 : 2 * size;
    slots = allocated(calloc(size, sizeof *slots));
    for (size_t index = 0; index < old_size; index++) {
        if (old[index] != NULL) {
            *slot_for(old[index]) = old[index];
        }
    }
    free(old);
}

bool census_add(const char *path) {
    char *name = os_real_name(path);
    if (name == NULL) {
        return true;
    }
    if (2 * count >= size) {
        grow();
    }
    char **slot = slot_for(name);
    const bool is_new = *slot == NULL;
    if (is_new) {
        *slot = copy_string(name);
        count++;
    }
    free(name);
    return is_new;
}

void census_add_list(const char *path) {
    struct string copy = {0};
    char *real = os_real_path(path);
    string_format(&copy, "%s" COPY_SUFFIX, real != NULL ? real : path);
    census_add(path);
    census_add(real != NULL ? real : path);
    census_add(copy.bytes);
    free(copy.bytes);
    free(real);
}
