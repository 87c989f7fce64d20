/* Questions about a whole list. Few lists raise one, so each is answered by reading it again. */
#include "lists/lists.h"

struct survey {
    struct list *list, *scout;
    enum spelling spelling;
    bool has_decimal;
};

static struct survey take(struct list *list, target_visit *visit, enum spelling spelling) {
    struct survey survey = {list, list_scout(list), .spelling = spelling};
    list_read(survey.scout, visit, &survey);
    if (survey.scout->is_unreadable && !list->is_unreadable) {
        complain_after(list->lines->source->pool, "%s: it must be read twice, but: %s", list->name,
                       survey.scout->lines->text);
        list->is_unreadable = true;
    }
    return survey;
}

static void note_number(void *context, const struct target *target) {
    struct survey *survey = context;
    const struct reading *reading = target->reading;
    if (reading->format->forms == LIST_FORMS && !reading->format->has_label) {
        survey->has_decimal |= reading->claim.certainty < CERTAIN || reading->table.is_decimal;
        survey->scout->has_answer = !reading->claim.is_number;
    }
}

enum numbers survey_numbers(struct list *list) {
    const struct survey survey = take(list, note_number, AS_WRITTEN);
    return survey.has_decimal && !survey.scout->has_answer ? NUMBERS_DECIMAL : NUMBERS_HEX;
}

static void note_format(void *context, const struct target *target) {
    struct survey *survey = context;
    survey->scout->has_answer = survey->list->has_names_first =
        target->reading->format->starts_with_name;
}

bool has_names_first(struct list *list) {
    if (!list->has_names_first && !list->is_surveyed) {
        take(list, note_format, AS_WRITTEN);
        list->is_surveyed = true;
    }
    return list->has_names_first;
}

static void note_name(void *context, const struct target *target) {
    struct survey *survey = context;
    if (target->exists && target->spelling <= survey->spelling) {
        census_add(&survey->list->named[survey->spelling], target->path);
    }
}

bool is_listed(struct list *list, const char *path, enum spelling spelling) {
    if (spelling == AS_WRITTEN || list->is_scout) {
        return false;
    }
    if (!list->has_named[--spelling]) {
        take(list, note_name, spelling);
        list->has_named[spelling] = true;
    }
    return census_has(&list->named[spelling], path);
}
