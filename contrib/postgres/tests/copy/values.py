"""Loads that try the converters."""
from calendar import isleap
from datetime import date, timedelta

from script import Expected, Script
from spellings import TYPES, TYPES_LEFT_ALONE, Type, near_miss

SKIPPING = "(ON_ERROR ignore, LOG_VERBOSITY verbose)"


def lines(values: list[str]) -> bytes:
    return "".join(value + "\n" for value in values).encode()


def load_type(script: Script, kind: Type, count: int) -> None:
    def most_of(total: int) -> Expected:
        least = total * 3 // 4 if kind in TYPES else 0
        return Expected(rows=least, values=least * kind.is_input_function)

    script.sql(f"CREATE TABLE typed (v {kind.name})")
    usual = lines([kind.usual() for _ in range(count)])
    script.copy("typed", usual, "", most_of(count))
    misses = kind.edges.split("|") + [near_miss(kind.usual()) for _ in range(count)]

    # The server always reads the first row, and an error ends the load.
    for miss in misses[:len(misses) - count * 9 // 10]:
        script.copy("typed", lines([kind.usual(), miss]))

    # Under ON_ERROR, a row counts as fast only if the converter took its value.
    if script.version >= 17:
        script.copy("typed", usual, SKIPPING, most_of(count))
        mixed = [value for miss in misses for value in (kind.usual(), miss)]
        script.copy("typed", lines(mixed), SKIPPING, most_of(len(misses)))
    script.dump("typed")
    script.sql("DROP TABLE typed")


def types(script: Script) -> None:
    for kind in TYPES + TYPES_LEFT_ALONE:
        load_type(script, kind, 2000 if kind in TYPES and kind.name != "char(1024)" else 200)


def styles_and_zones(script: Script) -> None:
    for style, zone in [("ISO, DMY", "America/New_York"), ("SQL, MDY", "Asia/Kathmandu"),
                        ("German, DMY", "Australia/Lord_Howe"), ("Postgres, YMD", "<-03>3")]:
        script.sql(f"SET DateStyle = '{style}'", f"SET TimeZone = '{zone}'")
        for kind in TYPES:
            if kind.name in ("date", "timestamp", "timestamptz"):
                load_type(script, kind, 500)


def every_date(script: Script) -> None:
    first_days = {False: date(2001, 1, 1), True: date(2000, 1, 1)}
    years = {is_leap: "".join(f"YYYY-{first + timedelta(n):%m-%d}\n" for n in range(365 + is_leap))
             for is_leap, first in first_days.items()}
    data = "".join(years[isleap(year)].replace("YYYY", f"{year:04}") for year in range(1, 10000))
    count = date.max.toordinal()
    script.sql("CREATE UNLOGGED TABLE dates (d date)")
    script.copy("dates", data.encode(), "(ON_ERROR ignore)" if script.version >= 17 else "",
                Expected(rows=count * 99 // 100, values=count - 1), from_client=False)
    script.sql("SELECT count(*), sum(hashtid(ctid) # hashint4(d - '2000-01-01')) FROM dates")
