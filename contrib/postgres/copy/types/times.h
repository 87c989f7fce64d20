/* The converters of dates and times. They have the ISO style, which every DateStyle reads alike. */
#ifndef HOTLOOP_COPY_TIMES_H
#define HOTLOOP_COPY_TIMES_H

#include "numbers.h"

#include <miscadmin.h>
#include <pgtime.h>
#include <utils/date.h>
#include <utils/datetime.h>

#include <math.h>

/* times.c. A letter is plain if it has its meaning in ISO 8601. */
enum iso_letter { LETTER_T, LETTER_Z, ISO_LETTERS };
extern const pg_tz *zone_where_plain[ISO_LETTERS];
bool find_if_plain(enum iso_letter letter);
void follow_zone_abbreviations(void);

INLINE bool is_plain(enum iso_letter letter) {
    return likely(zone_where_plain[letter] == session_timezone) || find_if_plain(letter);
}

enum { DATE_SIZE = sizeof "2000-01-01" - 1, FRACTION_DIGITS_MAX = 9 };

/* Whether each of eight bytes lies between the two patterns'. */
INLINE bool read_pairs(uint64 word, const char *lowest, const char *highest, uint64 *pairs) {
    const uint64 digits = word ^ word_at(lowest);
    *pairs = pairs_of(digits);
    return bytes_over(digits, word_at(highest) ^ word_at(lowest)) == 0;
}

INLINE int pair_at(uint64 pairs, int offset) {
    return (int)(pairs >> 8 * offset & 0xff);
}

INLINE bool read_day(const char *text, struct pg_tm *time) {
    uint64 front, back;
    if (!read_pairs(word_at(text), "0000-00-", "9999-19-", &front) ||
        !read_pairs(word_at(text + 2), "00-00-00", "99-19-39", &back)) {
        return false;
    }
    const int year = 100 * pair_at(front, 0) + pair_at(front, 2);
    const int month = pair_at(back, 3), day = pair_at(back, 6);
    time->tm_year = year, time->tm_mon = month, time->tm_mday = day;
    return year >= 1 && month >= 1 && month <= MONTHS_PER_YEAR && day >= 1 &&
           (day <= day_tab[0][month - 1] || (month == 2 && day == 29 && isleap(year)));
}

enum { FROM_MARCH_OF_YEAR_0 = 730425 }; /* days until the epoch, 2000-01-01 */

/* In years that start in March, a leap day comes last, and each five months have 153 days. */
INLINE int days_since_epoch(const struct pg_tm *time) {
    const bool is_before_march = time->tm_mon < 3;
    const unsigned year = (unsigned)time->tm_year - is_before_march;
    const unsigned month = (unsigned)(time->tm_mon - 3 + MONTHS_PER_YEAR * is_before_march);
    const unsigned days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5;
    return (int)days + time->tm_mday - 1 - FROM_MARCH_OF_YEAR_0;
}

INLINE bool read_date(struct span field, Datum *value) {
    struct pg_tm time;
    if (field.size != DATE_SIZE || !read_day(field.text, &time)) {
        return false;
    }
    *value = DateADTGetDatum(days_since_epoch(&time));
    return true;
}

/* Past six digits, it rounds through the same double as the server does. */
INLINE int64 microseconds_of(struct span digits) {
    const uint64 units = long_value(digits.text, digits.size);
    if (likely(digits.size <= MAX_TIMESTAMP_PRECISION)) {
        return (int64)(units * powers_of_ten[MAX_TIMESTAMP_PRECISION - digits.size]);
    }
    return (int64)rint((double)(int64)units / (double)(int64)powers_of_ten[digits.size] * 1e6);
}

/* Moves past HH:MM[:SS[.digits]]. */
INLINE bool take_clock(struct span *rest, struct pg_tm *time, int64 *since_midnight) {
    const bool has_seconds = rest->size >= 8 && rest->text[5] == ':';
    uint64 word = word_at(rest->text), pairs;
    if (unlikely(!has_seconds)) {
        word = (word & first_bytes(5)) | (word_at("00:00:00") & ~first_bytes(5));
    }
    if (rest->size < 5 || !read_pairs(word, "00:00:00", "29:59:59", &pairs)) {
        return false;
    }
    *rest = span_after(*rest, has_seconds ? 8 : 5);
    time->tm_hour = pair_at(pairs, 0);
    time->tm_min = pair_at(pairs, 3);
    time->tm_sec = pair_at(pairs, 6);
    *since_midnight =
        (time->tm_hour * SECS_PER_HOUR + time->tm_min * SECS_PER_MINUTE + time->tm_sec) *
        USECS_PER_SEC;
    if (has_seconds && rest->size > 0 && rest->text[0] == '.') {
        *rest = span_after(*rest, 1);
        const struct span digits = take_digits(rest);
        if (digits.size - 1 >= FRACTION_DIGITS_MAX) {
            return false;
        }
        *since_midnight += microseconds_of(digits);
    }
    return time->tm_hour < HOURS_PER_DAY;
}

/* The modifier is the number of places, and rounds halves away from zero. */
INLINE Datum rounded_time(int64 microseconds, int32 typmod) {
    if ((uint32)typmod < MAX_TIMESTAMP_PRECISION) {
        const int64 unit = (int64)powers_of_ten[MAX_TIMESTAMP_PRECISION - typmod];
        microseconds = (microseconds + (microseconds < 0 ? -unit : unit) / 2) / unit * unit;
    }
    return Int64GetDatum(microseconds);
}

INLINE bool read_time(struct span field, int32 typmod, Datum *value) {
    struct pg_tm time;
    int64 since_midnight;
    if (!take_clock(&field, &time, &since_midnight) || field.size > 0) {
        return false;
    }
    *value = rounded_time(since_midnight, typmod);
    return true;
}

/* Z, or +HH, +HHMM or +HH:MM with either sign, as seconds west of Greenwich. */
INLINE bool read_zone(struct span zone, int *west) {
    const char *text = zone.text;
    if (zone.size == 1) {
        *west = 0;
        return text[0] == 'Z' && is_plain(LETTER_Z);
    }
    const bool has_minutes = (zone.size == 5 || (zone.size == 6 && text[3] == ':')) &&
                             count_digits(text + zone.size - 2, 2) == 2;
    if ((zone.size != 3 && !has_minutes) || (text[0] != '+' && text[0] != '-') ||
        count_digits(text + 1, 2) != 2) {
        return false;
    }
    const int hours = (int)short_value(text + 1, 2);
    const int minutes = has_minutes ? (int)short_value(text + zone.size - 2, 2) : 0;
    *west = (text[0] == '-' ? 1 : -1) * (hours * SECS_PER_HOUR + minutes * SECS_PER_MINUTE);
    return hours <= MAX_TZDISP_HOUR && minutes < MINS_PER_HOUR;
}

/* A type that doesn't use the zone ignores it. For one that does, none is the session's. */
INLINE bool read_timestamp(struct span field, int32 typmod, bool uses_zone, Datum *value) {
    struct pg_tm time = {0};
    if (field.size <= DATE_SIZE || !read_day(field.text, &time)) {
        return false;
    }
    const char separator = field.text[DATE_SIZE];
    struct span rest = span_after(field, DATE_SIZE + 1);
    int64 since_midnight;
    int west = 0;
    if ((separator != ' ' && (separator != 'T' || !is_plain(LETTER_T))) ||
        !take_clock(&rest, &time, &since_midnight) || (rest.size > 0 && !read_zone(rest, &west))) {
        return false;
    }
    if (uses_zone && rest.size == 0) {
        struct pg_tm local = time;
        west = DetermineTimeZoneOffset(&local, session_timezone);
    }
    *value = rounded_time(days_since_epoch(&time) * USECS_PER_DAY + since_midnight +
                              (uses_zone ? west : 0) * USECS_PER_SEC,
                          typmod);
    return true;
}

INLINE bool receive_date(struct span field, Datum *value) {
    const DateADT date = (DateADT)big_endian_32(field.text);
    *value = DateADTGetDatum(date);
    return field.size == sizeof date && (IS_VALID_DATE(date) || DATE_NOT_FINITE(date));
}

INLINE bool receive_time(struct span field, int32 typmod, Datum *value) {
    const uint64 time = big_endian_64(field.text);
    if (field.size != sizeof time || time > USECS_PER_DAY) {
        return false;
    }
    *value = rounded_time((int64)time, typmod);
    return true;
}

/* A month inside the range, a value is valid in every zone. */
INLINE bool receive_timestamp(struct span field, int32 typmod, Datum *value) {
    const Timestamp time = (Timestamp)big_endian_64(field.text), margin = 30 * USECS_PER_DAY;
    const bool is_inside = time > MIN_TIMESTAMP + margin && time < END_TIMESTAMP - margin;
    *value = is_inside ? rounded_time(time, typmod) : TimestampGetDatum(time);
    return field.size == sizeof time && (is_inside || TIMESTAMP_NOT_FINITE(time));
}

/* The writers take the years 1 to 9999. */
enum { FIRST_DAY = -730119, DAYS_IN_RANGE = 3652059 };

/* The reverse of days_since_epoch, after Neri and Schneider, "Euclidean affine functions and their
 * application to calendar algorithms" (2023). A quarter of a day is the unit of the years. */
INLINE char *put_day(int day, char *to) {
    enum { DAYS_IN_400_YEARS = 146097, DAYS_IN_4_YEARS = 1461, FROM_MARCH_TO_JANUARY = 306 };
    const uint32 quarters = 4 * (uint32)(day + FROM_MARCH_OF_YEAR_0) + 3;
    const uint32 in_century = quarters % DAYS_IN_400_YEARS | 3;
    const uint32 in_year = in_century % DAYS_IN_4_YEARS / 4;
    const uint32 is_before_march = in_year >= FROM_MARCH_TO_JANUARY;
    const uint32 year =
        100 * (quarters / DAYS_IN_400_YEARS) + in_century / DAYS_IN_4_YEARS + is_before_march;
    const uint32 months = 2141 * in_year + 197913; /* with 16 bits after the point */
    const uint32 month = (months >> 16) - MONTHS_PER_YEAR * is_before_march;
    const uint64 digits = digits_of_fours(year, 100 * month + (months & 0xffff) / 2141 + 1);
    put_word((digits & first_bytes(4)) | (digits >> 32 & 0xffff) << 40 | word_at("0000-00-"), to);
    put_digits(digits >> 48, to + 8);
    return to + DATE_SIZE;
}

/* HH:MM:SS, for under 100 hours. */
INLINE char *put_clock(uint32 seconds, char *to) {
    const uint32 minutes = seconds / SECS_PER_MINUTE, hours = seconds / SECS_PER_HOUR;
    const uint64 digits = digits_of_fours(100 * hours + minutes - hours * MINS_PER_HOUR,
                                          seconds - minutes * SECS_PER_MINUTE);
    const uint64 hours_and_seconds = digits & UINT64_C(0xffff00000000ffff);
    return put_word(hours_and_seconds | (digits & 0xffff0000) << 8 | word_at("00:00:00"), to);
}

INLINE char *print_date(DateADT day, char *to) {
    const bool is_taken =
        DateStyle == USE_ISO_DATES && (uint32)day - (uint32)FIRST_DAY < DAYS_IN_RANGE;
    return is_taken ? put_day(day, to) : NULL;
}

/* Every DateStyle writes it alike. */
INLINE char *print_time(TimeADT time, char *to) {
    if ((uint64)time > USECS_PER_DAY) {
        return NULL;
    }
    to = put_clock((uint32)((uint64)time / USECS_PER_SEC), to);
    return put_fraction(digits_of(100 * (uint32)((uint64)time % USECS_PER_SEC)), to);
}

INLINE bool is_printable(Timestamp time) {
    return DateStyle == USE_ISO_DATES && time >= FIRST_DAY * USECS_PER_DAY &&
           time < (FIRST_DAY + DAYS_IN_RANGE) * USECS_PER_DAY;
}

INLINE uint64 since_first_day(Timestamp time) {
    return (uint64)(time - FIRST_DAY * USECS_PER_DAY);
}

INLINE char *print_timestamp(Timestamp time, char *to) {
    if (!is_printable(time)) {
        return NULL;
    }
    to = put_day(FIRST_DAY + (int)(since_first_day(time) / USECS_PER_DAY), to);
    *to = ' ';
    return print_time((TimeADT)(since_first_day(time) % USECS_PER_DAY), to + 1);
}

/* The zone's offset has minutes and seconds only if it needs them. */
INLINE char *print_timestamptz(TimestampTz time, char *to) {
    if (!is_printable(time)) {
        return NULL;
    }
    const pg_time_t unix_time =
        (pg_time_t)(since_first_day(time) / USECS_PER_SEC) +
        (int64)(FIRST_DAY + POSTGRES_EPOCH_JDATE - UNIX_EPOCH_JDATE) * SECS_PER_DAY;
    long east, next_east;
    int is_summer, is_next_summer;
    pg_time_t next_change;
    if (pg_next_dst_boundary(&unix_time, &east, &is_summer, &next_change, &next_east,
                             &is_next_summer, session_timezone) < 0 ||
        labs(east) >= 100L * SECS_PER_HOUR) {
        return NULL;
    }
    to = print_timestamp(time + east * USECS_PER_SEC, to);
    if (to == NULL) {
        return NULL;
    }
    const uint32 offset = (uint32)labs(east);
    *to = east < 0 ? '-' : '+';
    const int spare_parts = (offset % SECS_PER_MINUTE == 0) + (offset % SECS_PER_HOUR == 0);
    return put_clock(offset, to + 1) - (ptrdiff_t)3 * spare_parts;
}

#endif
