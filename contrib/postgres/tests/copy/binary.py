"""Loads in the binary format."""
from struct import pack
from typing import Callable, Sequence

from script import Expected, Script
from spellings import random, text

HEADER, TRAILER = b"PGCOPY\n\xff\r\n" + bytes(9), b"\xff\xff"
DAY = 86400 * 10**6
FIRST_DATE, END_DATE, END_OF_TIMESTAMPS = -2451545, 2145031949, 106751983


def row(fields: Sequence[bytes | None]) -> bytes:
    return pack(">h", len(fields)) + b"".join(
        pack(">i", -1) if field is None else pack(">i", len(field)) + field for field in fields)


def file(rows: Sequence[Sequence[bytes | None]]) -> bytes:
    return HEADER + b"".join(map(row, rows)) + TRAILER


def load(script: Script, target: str, data: bytes, least: int = 0) -> None:
    expected = Expected(rows=least) if script.version >= 18 else Expected(reason="its own rows")
    script.copy(target, data, "BINARY", expected, from_client=len(data) < 9000)


def int4(value: int) -> bytes:
    return pack(">i", value)


def int8(value: int) -> bytes:
    return pack(">q", value)


def numeric(weight: int, sign: int, scale: int, groups: Sequence[int]) -> bytes:
    return pack(f">HhHH{len(groups)}H", len(groups), weight, sign, scale, *groups)


def usual_numeric(most_whole: int, most_scale: int) -> bytes:
    """Drivers may send groups of zeros at either end."""
    whole, scale = random.randint(0, most_whole), random.randint(0, most_scale)
    before, after = whole // 4 + 1, -(-scale // 4)
    units = random.randrange(10**(whole + scale)) * random.choice([0, 1, 1, 1])
    units *= 10**(4 * after - scale)
    groups = [units // 10000**place % 10000 for place in reversed(range(before + after))]
    return numeric(before - 1, random.choice([0, 0x4000]), scale, groups)


def timestamp() -> bytes:
    microseconds = random.randrange(-700000 * DAY, 3000000 * DAY) >> random.randrange(50)
    return int8(random.choice([microseconds, microseconds // 5000 * 5000]))


GROUPS: list[list[int]] = [[], [0], [999], [1000], [10000], [10], [1, 50], [1, 0, 0], [1] * 33]
NUMERICS = [numeric(weight, sign, scale, groups) for groups in GROUPS for weight, sign, scale in [
    (0, 0, 0), (0, 0x4000, 2), (-1, 0, 2), (-1, 0, 3), (1, 0, 64), (15, 0, 0), (16, 0, 0),
    (64, 0, 0), (-16, 0, 63), (-17, 0, 63), (-70, 0, 0), (0, 0xC000, 0), (0, 0xD000, 0),
    (0, 0x2000, 0), (0, 0, 0x4000)]]
DATES = [int4(day) for day in (FIRST_DATE - 1, FIRST_DATE, END_DATE - 1, END_DATE, -2**31)]
TIMESTAMPS = [int8(value) for value in [
    -2**63, 2**63 - 1, 2**63 - 2, *(edge * DAY + step for edge in (FIRST_DATE, END_OF_TIMESTAMPS)
                                    for step in (-1, 0, 31 * DAY * (1 if edge < 0 else -1)))]]
TIMES = [int8(value) for value in (-1, DAY - 1, DAY, DAY + 1)]
TEXTS = [b"a" * size + odd for size in (0, 2, 3, 7, 8, 40)
         for odd in (b"", b" ", b"\0", b"\x80", "é".encode(), b"\xc3")]

# Each type's usual values, which the converter must take, and its edges.
TYPES: list[tuple[str, Callable[[], bytes], list[bytes]]] = [
    ("bool", lambda: bytes([random.choice([0, 1, 2, 255])]), []),
    ("int2", lambda: random.randbytes(2), []),
    ("int4", lambda: random.randbytes(4), []),
    ("int8", lambda: random.randbytes(8), []),
    ("float4", lambda: random.randbytes(4), [b"\x7f\x80\0\1", b"\x80\0\0\0"]),
    ("float8", lambda: random.randbytes(8), [b"\x7f\xf0" + bytes(5) + b"\1"]),
    ("uuid", lambda: random.randbytes(16), []),
    ("bytea", lambda: random.randbytes(random.randrange(200)), []),
    ("date", lambda: int4(random.randrange(FIRST_DATE, END_DATE)), DATES),
    *((name, lambda: int8(random.randrange(DAY // 5000) * 5000), TIMES)
      for name in ("time", "time(2)")),
    *((name, timestamp, TIMESTAMPS)
      for name in ("timestamp", "timestamp(2)", "timestamptz", "timestamptz(0)")),
    ("numeric", lambda: usual_numeric(*random.choice([(6, 6), (60, 63)])), NUMERICS),
    ("numeric(5, 2)", lambda: usual_numeric(3, 2), NUMERICS),
    ("text", lambda: (text(70) + random.choice(["", "é"])).encode(), TEXTS),
    ("varchar(3)", lambda: text(3).encode(), TEXTS),
    ("char(3)", lambda: text(3).encode(), TEXTS),
    ("char(40)", lambda: text(40).encode(), TEXTS),
]


def near_miss(usual: bytes) -> bytes:
    at = random.randint(0, min(len(usual), 12))
    other = random.choice([b"", b"\0", b"\1", b"\xff", random.randbytes(1)])
    return usual[:at] + other + usual[at + random.choice([0, 1, 1, 1]):]


def types(script: Script) -> None:
    script.sql("SET TimeZone = 'America/New_York'")
    for name, usual, edges in TYPES:
        script.sql(f"CREATE DOMAIN derived AS {name}", f"CREATE TABLE typed (v {name}, w derived)")
        usual_rows = [[usual(), random.choice([usual(), None])] for _ in range(1000)]
        load(script, "typed", file(usual_rows), 990)
        for miss in [b"", *edges, *(near_miss(usual()) for _ in range(40))]:
            load(script, "typed (v)", file([[usual()], [miss]]), 1)
        script.dump("typed")
        script.sql("DROP TABLE typed", "DROP DOMAIN derived")


def rows(script: Script) -> None:
    """Other types, checks that count their calls, damage, and the end of the server's buffer."""
    script.sql("CREATE SEQUENCE calls",
               "CREATE DOMAIN counted AS int NOT NULL CHECK (nextval('calls') > 0 AND VALUE < 9)",
               "CREATE DOMAIN counted_oid AS oid CHECK (nextval('calls') > 0)",
               "CREATE TABLE t (n counted, o counted_oid, j jsonb, d int DEFAULT 7, s text)",
               "CREATE TABLE plain (s text, n int8)", "CREATE TABLE empty ()")
    good = [int4(1), int4(2), b"\1{}", b"text"]
    script.copy("t (n, o, j, s)", file([good] * 100), "BINARY",
                Expected(values=200 * (script.version >= 18), reason="column j, whose type has no"))
    for at, field in enumerate(good):
        for wrong in None, int4(9), field + b"\0", field[:-1]:
            load(script, "t (n, o, j, s)", file([good, [*good[:at], wrong, *good[at + 1:]], good]))
            script.sql("SELECT currval('calls')")
    data = file([[b"ab", int8(1)]] * 3)
    for at in range(len(HEADER), len(data) + 1):
        for rest in b"", b"\1" + data[at + 1:], b"\xff" + data[at + 1:]:
            load(script, "plain", data[:at] + rest)
    for size in range(65536 - 32 - 60, 65536, 3):
        load(script, "plain", file([[b"x" * size, int8(1)], [None, int8(2)], [b"a", int8(3)]]))
    script.copy("empty", file([[]] * 3), "BINARY")
    script.copy("plain", b"no header", "BINARY", Expected(reason="refused the COPY"))
    script.sql("SELECT md5(plain::text) FROM plain")
    script.dump("t")


def encodings(script: Script) -> None:
    """Texts are in the client's encoding, which a check may change within a row."""
    script.sql("CREATE DOMAIN code AS text CHECK (set_config('client_encoding', VALUE, true) > '')",
               "CREATE TABLE t (e code, s text, v varchar(2), c char(3))")
    names = [b"UTF8", b"LATIN1", b"SQL_ASCII"]
    letters = [b"a", "é".encode()] * 4 + [b"\xe9"]
    for _ in range(40):
        texts = [[random.choice(names), *random.choices(letters, k=3)] for _ in range(3)]
        load(script, "t", file(texts))
    script.dump("t")
