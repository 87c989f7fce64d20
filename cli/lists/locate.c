#include "lists/locate.h"

#include "io/names.h"
#include "lists/escape.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct locator locator_for(const char *list_path) {
    list_path = list_path != NULL ? list_path : "";
    const char *slash = strrchr(list_path, '/'), *dot = strrchr(list_path, '.');
    return (struct locator){
        copy_text(list_path, slash != NULL ? (size_t)(slash - list_path) + 1 : 0),
        dot != NULL && strcasecmp(dot, ".sfv") == 0 ? SFV : LAYOUTS};
}

static struct target target_of(const struct locator *locator, const struct entry *entry,
                               const struct reading *reading, bool is_tidy) {
    const struct text text =
        is_tidy && text_length(reading->tidy_name) > 0 ? reading->tidy_name : reading->exact_name;
    char *name = copy_text(text.begin, text_length(text));
    const bool is_sfv = reading->layout == SFV;
    if (entry->is_escaped && has_valid_escapes(name)) {
        unescape(name);
    } else if (is_sfv && is_tidy) {
        for (char *slash = strchr(name, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
    }
    return (struct target){reading, name,
                           join_path(is_sfv && !os_is_absolute(name) ? locator->folder : "", name)};
}

/* Of the readings, each exact and then tidied, the first whose file exists. Most lines have just
 * one target, and touch no file here. */
static struct target first_existing(const struct locator *locator, const struct entry *entry,
                                    const struct reading *readings, size_t count) {
    struct target fallback = target_of(locator, entry, readings, true);
    for (size_t attempt = 0; attempt < 2 * count; attempt++) {
        struct target target = target_of(locator, entry, &readings[attempt / 2], attempt % 2);
        struct os_status status;
        const bool is_only = count == 1 && strcmp(target.path, fallback.path) == 0;
        const bool is_chosen = is_only || os_status_of_path(target.path, OS_KEEP_LINKS, &status);
        free(is_chosen ? fallback.name : target.name);
        free(is_chosen ? fallback.path : target.path);
        if (is_chosen) {
            return target;
        }
    }
    return fallback;
}

struct target locate(struct locator *locator, const struct entry *entry) {
    if (entry->count == 1) {
        locator->layout = entry->readings[0].layout;
    }
    for (size_t index = 0; index < entry->count; index++) {
        if (entry->readings[index].layout == locator->layout) {
            return first_existing(locator, entry, &entry->readings[index], 1);
        }
    }
    return first_existing(locator, entry, entry->readings, entry->count);
}
