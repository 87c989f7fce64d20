/* Whether T and Z mean what ISO 8601 says. The server looks them up as names of zones, in
 * timezone_abbreviations and on version 18 in the session's zone. Both can change during a COPY. */
#include "times.h"

#include <utils/guc_tables.h>

const pg_tz *zone_where_plain[ISO_LETTERS];
static GucStringAssignHook server_hook;

bool find_if_plain(enum iso_letter letter) {
    char name[] = {letter == LETTER_T ? 't' : 'z', '\0'};
    int type, offset;
    pg_tz *zone;
#if PG_VERSION_NUM >= 160000
    DateTimeErrorExtra details;
    if (DecodeTimezoneAbbrev(0, name, &type, &offset, &zone, &details) != 0) {
        return false;
    }
#else
    type = DecodeTimezoneAbbrev(0, name, &offset, &zone);
#endif
    const bool is_plain = letter == LETTER_T ? type == UNKNOWN_FIELD : type == TZ && offset == 0;
    zone_where_plain[letter] = is_plain ? session_timezone : NULL;
    return is_plain;
}

static void assign_abbreviations(const char *name, void *table) {
    server_hook(name, table);
    zone_where_plain[LETTER_T] = zone_where_plain[LETTER_Z] = NULL;
}

static struct config_generic *find_setting(const char *name) {
#if PG_VERSION_NUM >= 160000
    return find_option(name, false, false, ERROR);
#else
    struct config_generic **setting = get_guc_variables();
    while (strcmp((*setting)->name, name) != 0) {
        setting++;
    }
    return *setting;
#endif
}

void follow_zone_abbreviations(void) {
    struct config_string *setting = (struct config_string *)find_setting("timezone_abbreviations");
    server_hook = setting->assign_hook;
    setting->assign_hook = assign_abbreviations;
}
