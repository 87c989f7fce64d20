/* Questions about a whole list. Few lists raise one, so each is answered by reading it again. */
#include "lists/list.h"
#include "output/report.h"

struct survey {
    struct list *list, *scout;
    enum spelling spelling;
    bool has_decimal, has_others;
};

static struct survey take(struct list *list, target_visit *visit, enum spelling spelling) {
    struct survey survey = {.list = list, .spelling = spelling};
    survey.scout = list_scout(list, &survey);
    list_read(survey.scout, visit);
    if (survey.scout->is_unreadable && !list->is_unreadable) {
        catch_up(list->receiver);
        complain("%s: it must be read twice, but: %s", list->name, survey.scout->lines->fault);
        list->is_unreadable = true;
    }
    list_close(survey.scout);
    return survey;
}

static void note_number(void *context, const struct target *target) {
    struct survey *survey = context;
    const struct reading *reading = target->reading;
    if (reading->format->forms == LIST_FORMS && !reading->format->has_label) {
        survey->has_decimal |= reading->claim.certainty < CERTAIN || reading->table.is_decimal;
        survey->scout->has_answer = survey->has_others = !reading->claim.is_number;
    }
}

void survey_numbers(struct list *list) {
    const struct survey survey = take(list, note_number, AS_WRITTEN);
    list->dialect.numbers =
        survey.has_decimal && !survey.has_others ? NUMBERS_DECIMAL : NUMBERS_HEX;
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
