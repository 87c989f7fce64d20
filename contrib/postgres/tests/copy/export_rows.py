"""Exports with every option, of rows and tables of every shape."""
from sessions import FORMATS, LEAD, Expected, Sessions, literal, series
from spellings import random

SPECIAL = "\\\\\"\"',,;|\t\n\r\b\f\v\x01\x07\x0e\x1f\x7f .N"
MARKERS = ["", "\\N", "NULL", "a", "\\.", "1", "é", "n" * 31, "n" * 129, "n" * 5000]


def random_text() -> str:
    share, size = random.choice([0, 0.02, 0.2, 1]), random.choice([3, 6, 20, 40, 70, 300])
    return "".join(random.choice(SPECIAL if random.random() < share else "ab1é")
                   for _ in range(random.randint(0, size)))


def random_options(columns: list[str]) -> str:
    delimiter, quote = random.sample(",\t;|'\"\x01\b\x1f ", 2)
    options = [f"DELIMITER {literal(delimiter)}", f"NULL {literal(random.choice(MARKERS))}",
               f"HEADER {random.random() < 0.2}"]
    if random.random() < 0.6:
        quote = random.choice([quote] * 5 + ["\n", "b"])
        options += ["FORMAT csv", f"QUOTE {literal(quote)}",
                    f"ESCAPE {literal(random.choice([quote, quote, delimiter, *SPECIAL[:9]]))}"]
        options += random.choice([[], [], ["FORCE_QUOTE *"], [f"FORCE_QUOTE ({columns[-1]})"]])
    return ", ".join(options)


def options(sessions: Sessions) -> None:
    """Some texts have a NUL, which only a cast without a function can put there."""
    def text() -> str:
        nul = random.choice([""] * 20 + ["\0", "\0" + random_text()])
        value = random.choice([random_text()] * 25 + MARKERS[:-1]) + nul
        return random.choice([f"'\\x{value.encode().hex()}'::bytea::text"] * 9 + ["NULL"])

    rows = [f"({text()}, {text()}, {n % 3}, {literal(random_text())}, '{{a,\"b c\"}}')"
            for n in range(400)]
    sessions.sql(f"""CREATE CAST (bytea AS text) WITHOUT FUNCTION;
        CREATE TABLE t (a text, "b,\n" varchar, n int, c char(310), list text[]);
        INSERT INTO t VALUES ({LEAD}), ('\\.'); INSERT INTO t VALUES {",".join(rows)}""")
    sessions.export("t", Expected(0, 1400))
    for _ in range(300):
        columns = ["a"] + random.sample(['"b,\n"', "n", "c", "list"], random.randrange(4))
        random.shuffle(columns)
        place = random.choice(["STDOUT", "STDOUT", f"'{sessions.file}'"])
        sessions.same(f"COPY t ({','.join(columns)}) TO {place} ({random_options(columns)})",
                      Expected(0, 300) if "list" in columns else Expected(400))


def sizes(sessions: Sessions) -> None:
    """Rows end at every distance from the buffer's end, as it grows and once it is full."""
    for unit in "a", '"', "\\":
        for count in range(1, 24):
            sessions.export(series(60, f"repeat('{unit}', n * {count}), 9e255 + 1e-63, NULL"),
                            Expected(60))
        sessions.export(series(50, f"n, repeat('{unit}', n * 7919 % 70001 * (n % 3)), n"),
                        Expected(50))
    sessions.export(series(3, "repeat('a\"\\', 2000000), repeat('é', 1000000)::bytea"), Expected(3))
    sessions.export(series(20, ", ".join(["9e255 + 1e-63"] * 1600)), Expected(20))
    sessions.export(series(20, ", ".join(["NULL::int"] * 99)), Expected(20),
                    f", NULL '{'n' * 3000}'", ("text", "csv"))
    sessions.export("(SELECT '' FROM generate_series(1, 100000))", Expected(99800))


def stored_forms(sessions: Sessions) -> None:
    for storage in "STORAGE external", "STORAGE main", "COMPRESSION pglz", "COMPRESSION lz4":
        sessions.sql(f"""DROP TABLE IF EXISTS t;
            CREATE TABLE t (a text {storage}, b bytea {storage}, c numeric {storage},
                d char(3000) {storage}) WITH (toast_tuple_target = 128);
            INSERT INTO t SELECT repeat(md5(n::text) || '"\n', n * n),
                repeat(n::text, 99 * n)::bytea,
                repeat('1234', n * (1 + n % 2 * 30))::numeric, n
            FROM generate_series(60, 1, -1) n""")
        sessions.export("t (a, b, d)", Expected(59))
        sessions.export("t", Expected(0, 90))

    # Under lz4, this is as small as a numeric of the short form, and seems to start like one.
    sessions.sql("INSERT INTO t (c) VALUES (repeat('1', 65600)::numeric)")
    sessions.export("t", Expected(0, 90))


def columns(sessions: Sessions) -> None:
    sessions.sql(f"""CREATE DOMAIN amount AS numeric(9, 2); CREATE DOMAIN cost AS amount NOT NULL;
        CREATE TABLE t (gone int, lead text, n int, twice int GENERATED ALWAYS AS (2 * n) STORED,
            thrice int GENERATED ALWAYS AS (3 * n) VIRTUAL, price cost, also_gone text);
        INSERT INTO t (lead, n, price) {series(3000, "n, n / 7.0")};
        ALTER TABLE t DROP gone, DROP also_gone, ADD late date DEFAULT '2024-02-29';
        CREATE MATERIALIZED VIEW kept AS TABLE t;
        CREATE TABLE child () INHERITS (t); INSERT INTO child (n, price) VALUES (1, 1);
        CREATE TABLE bare (); INSERT INTO bare SELECT FROM generate_series(1, 5000)""")
    for source in "t", "t (late, lead, price)", "kept", "(TABLE t)", "(SELECT n, n, * FROM t)":
        sessions.export(source, Expected(3000))
    sessions.export("t (lead, twice)", Expected(0, error="is a generated column"))
    sessions.export("bare", Expected(0, status="the COPY has no columns"))
    sessions.export("(TABLE t LIMIT 0)", Expected(0, status="writes the first rows"))
    sessions.same("BEGIN; COPY (DELETE FROM t RETURNING *) TO STDOUT; ROLLBACK", Expected(3001))
    sessions.set("SET debug_parallel_query = on")
    sessions.export("(TABLE kept)", Expected(3000))


def rights(sessions: Sessions) -> None:
    sessions.sql(f"""CREATE TABLE t AS {series(3000, "n, -n AS secret")};
        CREATE TABLE guarded AS TABLE t; ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;
        CREATE POLICY even ON guarded USING (n % 2 = 0);
        GRANT SELECT (lead, n) ON t TO visitor; GRANT SELECT ON guarded TO visitor""")
    sessions.set("SET ROLE visitor")
    refused = Expected(0, status="the server refused", error="permission denied")
    for form in FORMATS:
        sessions.same(f"COPY t (lead, n) TO STDOUT (FORMAT {form})", Expected(3000))
        sessions.same(f"COPY guarded TO STDOUT (FORMAT {form})", Expected(status="rows: 1500,"))
    for rest in ("t TO STDOUT", "t (secret) TO STDOUT", "(TABLE t) TO STDOUT",
                 f"guarded TO '{sessions.file}'", "guarded TO PROGRAM 'cat'"):
        sessions.same(f"COPY {rest}", refused)
    sessions.set("SET row_security = off")
    sessions.same("COPY guarded TO STDOUT", Expected(0, error="row-level security"))


def status(sessions: Sessions) -> None:
    rows = series(100, "n, CASE WHEN n % 30 = 29 THEN date 'infinity' END AS day")
    sessions.same(f"COPY {rows} TO STDOUT", Expected(status=(
        "fast rows: 97, fast values in other rows: 6; handed back: 3 of column day, whose value or "
        "style the converter doesn't write, as in row 30")))
    sessions.export(series(100, "point(n, n) AS at"), Expected(0, status=(
        "fast rows: 0, fast values in other rows: 100; handed back: column at, whose type has no")))


def encodings(sessions: Sessions) -> None:
    """In Shift JIS, the second byte of the kanji is a backslash. LATIN1 has neither it nor Ω."""
    letters = {"LATIN1": "é§", "SQL_ASCII": "§"}.get(sessions.encoding, "§表Ω")
    sessions.set("SET client_encoding = UTF8")
    sessions.sql("CREATE TABLE t AS " + series(
        900, f"n, 'a\\\"' || (ARRAY{list(letters)})[1 + n / 400] AS a"))
    for encoding in dict.fromkeys([sessions.encoding, "SQL_ASCII", "UTF8", "LATIN1", "SJIS"]):
        if {encoding, sessions.encoding} in ({"LATIN1", "SJIS"}, {"LATIN1", "EUC_JP"}):
            continue
        error = "has no equivalent" if (sessions.encoding, encoding) == ("UTF8", "LATIN1") else ""
        is_same = encoding in (sessions.encoding, "SQL_ASCII")
        expected = Expected(900) if is_same else Expected(0, status="another encoding", error=error)
        sessions.export("t", expected, f", ENCODING '{encoding}'", ("text", "csv"))
        sessions.set(f"SET client_encoding = '{encoding}'")
        sessions.export("t", expected, formats=("text", "csv"))
        sessions.export("t", Expected(900) if is_same else Expected(0, 700, error=error),
                        formats=("binary",))
        sessions.set("SET client_encoding = SQL_ASCII")
