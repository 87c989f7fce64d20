"""Loads that try the converters."""
from calendar import isleap
from dataclasses import replace
from datetime import date, timedelta

from script import Expected, Script
from spellings import TYPES, TYPES_LEFT_ALONE, Type, near_miss

SKIPPING = "(ON_ERROR ignore, LOG_VERBOSITY verbose)"


def lines(values: list[str]) -> bytes:
    return "".join(value.replace("\\", r"\\") + "\n" for value in values).encode()


def load_type(script: Script, kind: Type, count: int, is_domain: bool = False) -> None:
    def most_of(total: int) -> Expected:
        least = total * 9 // 10 if kind not in TYPES_LEFT_ALONE else 0
        return Expected(rows=least, values=least * kind.is_input_function)

    if is_domain:
        script.sql(f"CREATE DOMAIN base AS {kind.name}", "CREATE DOMAIN derived AS base")
    script.sql(f"CREATE TABLE typed (v {'derived' if is_domain else kind.name})")
    usual = lines([kind.usual() for _ in range(count)]) + b"\\N\n"
    script.copy("typed", usual, "", most_of(count))
    misses = kind.edges.split("|") + [near_miss(kind.usual()) for _ in range(count)]

    # The server always reads the first row, and an error ends the load.
    for miss in misses[:len(misses) - count * 9 // 10]:
        script.copy("typed", lines([kind.usual(), miss]))

    if script.version >= 17:
        script.copy("typed", usual, SKIPPING, most_of(count))
        mixed = [value for miss in misses for value in (kind.usual(), miss)]
        script.copy("typed", lines(mixed), SKIPPING, most_of(len(misses)))
    script.dump("typed")
    script.sql("DROP TABLE typed", *["DROP DOMAIN derived, base"] * is_domain)


def types(script: Script) -> None:
    for kind in TYPES + TYPES_LEFT_ALONE:
        load_type(script, kind, 2000 if kind in TYPES and kind.name != "char(1024)" else 200)
    for kind in TYPES:
        load_type(script, replace(kind, edges=""), 100, is_domain=True)


def styles_and_zones(script: Script) -> None:
    for style, zone in [("ISO, DMY", "America/New_York"), ("SQL, MDY", "Asia/Kathmandu"),
                        ("German, DMY", "Australia/Lord_Howe"), ("Postgres, YMD", "<-03>3")]:
        script.sql(f"SET DateStyle = '{style}'", f"SET TimeZone = '{zone}'")
        for kind in TYPES:
            if kind.name in ("date", "time", "timestamp", "timestamptz"):
                load_type(script, kind, 500)


def letters(script: Script) -> None:
    """T and Z may name other zones, also from the middle of a load. differential.sh has made the
    sets of abbreviations."""
    script.sql("CREATE TABLE z (setting text, value text, a timestamptz, b timestamp)",
               """CREATE FUNCTION change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                      PERFORM set_config(NEW.setting, NEW.value, true); RETURN NEW; END $$""",
               "CREATE TRIGGER t BEFORE INSERT ON z FOR EACH ROW EXECUTE FUNCTION change()")
    changes = [("timezone_abbreviations", name, "Default") for name in ("OwnT", "OwnZ", "OwnNoZ")]
    changes += [("TimeZone", zone, "UTC") for zone in ("<T>5", "<Z>3")]
    for setting, odd, usual in changes:
        for when in "2024-05-01T12:00:00", "2024-05-01 12:00:00Z", "2024-05-01T12:00:00Z":
            for times in f"{when}\t", f"\t{when}":
                rows = [f"{setting}\t{value}\t{times}" for value in [usual, usual, odd, odd] * 2]
                script.copy("z", lines(rows), "NULL ''", Expected(rows=2, values=2))
    script.dump("z")


def status(script: Script) -> None:
    """It names each column that was handed back, and why."""
    script.sql("CREATE TABLE t (z timestamptz, j jsonb, d date)", "CREATE TABLE wide ("
               + ", ".join(f"a_rather_long_name_{n} json" for n in range(100)) + ")")
    spelling = ("handed back: 500 of column z, whose spelling the converter doesn't take, as on "
                "line 1")
    for options in ["", *["(ON_ERROR ignore)"] * (script.version >= 17)]:
        script.copy("t (z)", b"1 May 2024\n" * 500, options, Expected(reason=spelling))
    script.copy("t (j, d)", b"1\t2000-01-01\n" * 500, "",
                Expected(values=500, reason="handed back: column j, whose type has no converter"))
    script.copy("wide", b"\t".join([b"1"] * 100) + b"\n", "", Expected(reason="more columns"))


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
