/* The converters of dates and timestamps. They take the ISO style that the server writes, which
 * every DateStyle reads alike. They take no letters, whose meaning timezone_abbreviations sets. */
#ifndef HOTLOOP_COPY_TIMES_H
#define HOTLOOP_COPY_TIMES_H

#include "digits.h"

#include <pgtime.h>
#include <utils/date.h>
#include <utils/datetime.h>

enum { DATE_SIZE = sizeof "2000-01-01" - 1, TIMESTAMP_SIZE = sizeof "2000-01-01 00:00:00" - 1 };

/* Whether each of eight bytes lies between the two patterns'. */
INLINE bool read_pairs(const char *text, const char *lowest, const char *highest, uint64 *pairs) {
    const uint64 digits = word_at(text) ^ word_at(lowest);
    *pairs = pairs_of(digits);
    return bytes_over(digits, word_at(highest) ^ word_at(lowest)) == 0;
}

INLINE int pair_at(uint64 pairs, int offset) {
    return (int)(pairs >> 8 * offset & 0xff);
}

INLINE bool read_day(const char *text, struct pg_tm *time) {
    uint64 front, back;
    if (!read_pairs(text, "0000-00-", "9999-19-", &front) ||
        !read_pairs(text + 2, "00-00-00", "99-19-39", &back)) {
        return false;
    }
    const int year = 100 * pair_at(front, 0) + pair_at(front, 2);
    const int month = pair_at(back, 3), day = pair_at(back, 6);
    time->tm_year = year, time->tm_mon = month, time->tm_mday = day;
    return year >= 1 && month >= 1 && month <= MONTHS_PER_YEAR && day >= 1 &&
           (day <= day_tab[0][month - 1] || (month == 2 && day == 29 && isleap(year)));
}

INLINE int days_since_epoch(const struct pg_tm *time) {
    return date2j(time->tm_year, time->tm_mon, time->tm_mday) - POSTGRES_EPOCH_JDATE;
}

INLINE bool read_date(struct span field, Datum *value) {
    struct pg_tm time;
    if (field.size != DATE_SIZE || !read_day(field.text, &time)) {
        return false;
    }
    *value = DateADTGetDatum(days_since_epoch(&time));
    return true;
}

INLINE bool read_clock(const char *text, struct pg_tm *time) {
    uint64 pairs;
    const bool has_shape = read_pairs(text, "00:00:00", "29:59:59", &pairs);
    time->tm_hour = pair_at(pairs, 0);
    time->tm_min = pair_at(pairs, 3);
    time->tm_sec = pair_at(pairs, 6);
    return has_shape && time->tm_hour < HOURS_PER_DAY;
}

/* +HH or +HH:MM, with either sign, as seconds west of Greenwich. Empty is the session's zone. */
INLINE bool read_zone(struct span zone, const struct pg_tm *time, int *west) {
    if (zone.size == 0) {
        struct pg_tm local = *time;
        *west = DetermineTimeZoneOffset(&local, session_timezone);
        return true;
    }
    const char *text = zone.text;
    const bool has_minutes = zone.size == 6 && text[3] == ':' && count_digits(text + 4, 2) == 2;
    if ((zone.size != 3 && !has_minutes) || (text[0] != '+' && text[0] != '-') ||
        count_digits(text + 1, 2) != 2) {
        return false;
    }
    const int hours = (int)short_value(text + 1, 2);
    const int minutes = has_minutes ? (int)short_value(text + 4, 2) : 0;
    *west = (text[0] == '-' ? 1 : -1) * (hours * SECS_PER_HOUR + minutes * SECS_PER_MINUTE);
    return hours <= MAX_TZDISP_HOUR && minutes < MINS_PER_HOUR;
}

/* Takes no fraction that would have to be rounded. */
INLINE bool read_timestamp(struct span field, int32 typmod, bool has_zone, Datum *value) {
    struct pg_tm time = {0};
    if (field.size < TIMESTAMP_SIZE || !read_day(field.text, &time) ||
        field.text[DATE_SIZE] != ' ' || !read_clock(field.text + DATE_SIZE + 1, &time)) {
        return false;
    }
    struct span rest = {field.text + TIMESTAMP_SIZE, field.size - TIMESTAMP_SIZE};
    uint64 microseconds = 0;
    if (rest.size > 0 && rest.text[0] == '.') {
        const size_t digits = count_digits(rest.text + 1, rest.size - 1);
        if (digits == 0 || digits > Min((uint32)typmod, MAX_TIMESTAMP_PRECISION)) {
            return false;
        }
        microseconds =
            short_value(rest.text + 1, digits) * powers_of_ten[MAX_TIMESTAMP_PRECISION - digits];
        rest = (struct span){rest.text + 1 + digits, rest.size - 1 - digits};
    }
    int west = 0;
    if (has_zone ? !read_zone(rest, &time, &west) : rest.size > 0) {
        return false;
    }
    const int seconds =
        time.tm_hour * SECS_PER_HOUR + time.tm_min * SECS_PER_MINUTE + time.tm_sec + west;
    *value = TimestampGetDatum(days_since_epoch(&time) * USECS_PER_DAY + seconds * USECS_PER_SEC +
                               (int64)microseconds);
    return true;
}

#endif
