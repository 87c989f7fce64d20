"""Exports of every type that has a writer, in every style."""
from struct import unpack

from sessions import LEAD, Expected, Sessions, literal, series
from spellings import TYPES, TYPES_LEFT_ALONE, day, decimal, random, timestamp

# With these, the text of a number or a time may have to be escaped or quoted.
CLASHES = ["DELIMITER '-'", "DELIMITER ':'", "DELIMITER ' '", "DELIMITER '+'", "NULL '0'"]
CSV_CLASHES = ["DELIMITER '.'", "DELIMITER 'e'", "DELIMITER 't'", "QUOTE '1'", "QUOTE 'a'",
               "DELIMITER 'N'", "NULL 'f'", "NULL 'NaN'", "NULL '\\x'", "FORCE_QUOTE *"]

# The ends of what a writer takes, and of what a type holds.
FAR = ("1e251|1e252|1e255|9e255|1e256|1e-63|1e-64|-infinity|4713-11-24 BC|5874897-12-31|"
       "0001-12-31 23:59:59.999999 BC|0001-01-01 00:00:00|9999-12-31 23:59:59.999999|"
       "294276-12-31 23:59:59.999999|" + "9" * 256 + "." + "9" * 63)


def fill(sessions: Sessions, table: str, type_name: str, texts: list[str]) -> None:
    """With those that are valid."""
    sessions.sql(f"""DROP TABLE IF EXISTS {table};
        CREATE TABLE {table} (lead text, value {type_name});
        INSERT INTO {table} VALUES ({LEAD}, NULL), (NULL, NULL);
        INSERT INTO {table} (value) SELECT text::{type_name}
            FROM unnest(ARRAY[{",".join(map(literal, texts))}]) text
            WHERE pg_input_is_valid(text, '{type_name}')""")


def types(sessions: Sessions) -> None:
    for kind in TYPES + TYPES_LEFT_ALONE:
        # Their places don't fit the short form of a numeric.
        least = 1 if kind.name == "numeric(100, 64)" else 395
        texts = [kind.usual() for _ in range(400)]
        fill(sessions, "usual", kind.name, texts)
        sessions.export("usual", Expected(least))
        sessions.export(f"(SELECT lead, value::text::{kind.name} FROM usual)", Expected(least))
        fill(sessions, "edges", kind.name, f"{kind.edges}|{FAR}".split("|") + texts[:60])
        sessions.export("edges", Expected())
        for option in CLASHES + [f"FORMAT csv, {option}" for option in CLASHES + CSV_CLASHES]:
            sessions.same(f"COPY edges TO STDOUT ({option})", Expected(min(least, 58)))


def numbers(sessions: Sessions) -> None:
    sessions.export(series(20000, "n, -10001 * n, n * 1000100010001, n / 1e4, n / 1e4::float8"),
                    Expected(20000))
    fill(sessions, "t", "int8", [str(sign * (10**power + step)) for power in range(19)
                                 for sign in (1, -1) for step in (-1, 0, 1)])
    sessions.export("t", Expected(115))

    # Short decimals, their neighbours, and any bits.
    short = [float(decimal(16, 6)) for _ in range(10000)]
    doubles = short + [number * (1 + step * 2**-52) for number in short for step in (-1, 1)]
    doubles += [unpack("d", random.randbytes(8))[0] for _ in range(5000)]
    fill(sessions, "t", "float8", list(map(repr, doubles)))
    sessions.export("t", Expected(34900))
    fill(sessions, "t", "numeric", [decimal(random.choice([9, 256]), 63) for _ in range(5000)])
    sessions.export("t", Expected(5000))

    # As from a damaged page, with groups over 9999. The headers are those of 0.0001 and 10000.0000.
    sessions.sql("""CREATE CAST (bytea AS numeric) WITHOUT FUNCTION;
        INSERT INTO t (value) SELECT (header || bytes)::numeric
        FROM unnest('{\\\\x7f82,\\\\x0182}'::bytea[]) header,
            unnest('{\\\\x1027,\\\\x01001027,\\\\x01000100ff7f}'::bytea[]) bytes""")
    sessions.export("t", Expected(5000))


def every_date(sessions: Sessions) -> None:
    """The time of day moves on by a prime number of microseconds."""
    days = 3652059
    rows = f"""SELECT {LEAD}, NULL, NULL UNION ALL SELECT NULL, date '0001-01-01' + n,
        date '0001-01-01' + n + n * 1000000007::int8 % 86400000000 * interval '1 us'
        FROM (SELECT generate_series(0, {days - 1}) n)"""
    sessions.same(f"COPY ({rows}) TO PROGRAM 'cksum >{sessions.file}'", Expected(days))
    assert int(sessions.file.read_text().split()[1]) > 30 * days


def zones(sessions: Sessions) -> None:
    fill(sessions, "t", "timestamptz", [timestamp() for _ in range(60)] + FAR.split("|"))
    sessions.sql("""CREATE TABLE zones AS SELECT name FROM pg_timezone_names
            WHERE name !~ '^(right|posix)/' UNION ALL VALUES ('<A>-5:30<B>3:25:00,M3.2.0,M11.1.0'),
            ('<A>-99:59'), ('<A>100'), ('<A>-167'), ('-0.5')""")
    sessions.export("""(SELECT set_config('TimeZone', name, true), value
        FROM zones, t ORDER BY name, value)""", Expected(20000), formats=("text",))

    # Each side of every change of the clocks, from the zone's table or, in late years, its rule.
    for zone in "America/New_York", "Europe/Dublin", "Australia/Lord_Howe", "Africa/Casablanca":
        sessions.set(f"SET TimeZone = '{zone}'")
        sessions.same(f"""COPY (SELECT at, at - interval '1 us'
            FROM unnest(ARRAY[1883, 1916, 1969, 2024, 2037, 2038, 2438, 9998]) AS years (year),
            generate_series(make_timestamptz(year, 1, 1, 0, 0, 0, 'UTC'),
                make_timestamptz(year + 1, 1, 1, 0, 0, 0, 'UTC'), '30 min') at)
            TO PROGRAM 'cksum >{sessions.file}'""", Expected(140000))


def changing_styles(sessions: Sessions) -> None:
    styles = {"DateStyle": ["ISO, MDY", "ISO, DMY", "ISO, YMD", "SQL, DMY", "Postgres", "German"],
              "extra_float_digits": ["1", "3", "2", "0", "-3"],
              "bytea_output": ["hex", "hex", "escape"],
              "TimeZone": ["UTC", "Asia/Kathmandu", "America/St_Johns", "Europe/Amsterdam"],
              "client_encoding": ["UTF8", "UTF8", "LATIN1", "SQL_ASCII"]}
    rows = [f"({literal(name)}, {literal(random.choice(styles[name]))}, '{day()}', '{timestamp()}')"
            for name in random.choices(list(styles), k=3000)]
    sessions.sql(f"""CREATE TABLE t (setting text, style text, day date, at timestamptz);
        INSERT INTO t VALUES {",".join(rows)}""")
    sessions.export("""(SELECT set_config(setting, style, true), day, at, at::timestamp, at::time,
        1 / 3::float4, 12345.0625::float8, 0.1::float8 + 0.2, '\\x00ff5c'::bytea, 'é' FROM t)""",
                    Expected(300, 5000, "handed back"))
