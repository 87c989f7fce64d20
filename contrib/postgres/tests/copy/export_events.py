"""Exports during which something happens, while rows wait to be sent."""
import time

from messages import Client
from sessions import FORMATS, Expected, Sessions, series
from spellings import random

SAY = """CREATE FUNCTION say(n int) RETURNS int LANGUAGE plpgsql AS $$
    BEGIN RAISE NOTICE 'row %', n; RETURN n; END $$"""


def when(condition: str, action: str) -> str:
    return f"CASE WHEN {condition} THEN {action} END"


def short_rows(count: int, value: str = "n") -> str:
    """Those that the server writes fit the C library's buffer, so it's our write that fails."""
    return f"(SELECT {value} FROM generate_series(1, {count}) n)"


def notices(sessions: Sessions) -> None:
    sessions.sql(f"""{SAY};
        CREATE FUNCTION caught(n int) RETURNS int LANGUAGE plpgsql AS $$
            BEGIN RETURN n / 0; EXCEPTION WHEN division_by_zero THEN RETURN n; END $$;
        CREATE FUNCTION nested() RETURNS text LANGUAGE plpgsql AS $$ BEGIN
            COPY {series(900, when("n = 800", "say(n)"))} TO '{sessions.file}.inner';
            RETURN md5(pg_read_file('{sessions.file}.inner')); END $$""")
    for period in 1, 7, 1000, 9000:
        count = min(20 * period + 300, 20000)
        sessions.export(series(count, "n, " + when(f"n % {period} = 0", "say(n)")), Expected(count))
    for action in "caught(n)", "nested()":
        sessions.export(series(9000, "n, " + when("n % 4000 = 9", action)), Expected(9000))
    for last in [1, 2, *random.sample(range(3, 20000), 5)]:
        sessions.export(series(20000, f"n, 1 / (n - {last})"),
                        Expected(last - 1, error="division by zero"))


def within_a_row(sessions: Sessions) -> None:
    """A type's own function speaks, fails or changes a style, after part of the row is written."""
    sessions.sql("""CREATE TYPE loud;
        CREATE FUNCTION loud_in(cstring) RETURNS loud LANGUAGE internal STRICT AS 'int4in';
        CREATE FUNCTION loud_out(loud) RETURNS cstring LANGUAGE internal STRICT AS 'int4out';
        CREATE TYPE loud (INPUT = loud_in, OUTPUT = loud_out, LIKE = int4);
        CREATE CAST (int AS loud) WITHOUT FUNCTION; CREATE CAST (loud AS int) WITHOUT FUNCTION;
        CREATE FUNCTION loud_send(value loud) RETURNS bytea LANGUAGE plpgsql AS $$
            DECLARE n int = value::int; BEGIN
            IF n % 2500 = 0 THEN RAISE NOTICE 'row %', n; END IF;
            PERFORM set_config('client_encoding', (ARRAY['UTF8', 'LATIN1'])[1 + n % 2], true);
            RETURN repeat('a', (n % 2500 = 0)::int * n * 40)::bytea || int4send(9 / (9000 - n));
            END $$;
        ALTER TYPE loud SET (SEND = loud_send)""")
    for count, error in (8000, ""), (9999, "division by zero"):
        sessions.export(series(count, "'é', n::loud, 'é'"), Expected(0, 16000, error=error),
                        formats=("binary",))


def cancellation(sessions: Sessions) -> None:
    for last in random.sample(range(2, 20000), 3):
        rows = series(20000, "n, " + when(f"n = {last}", "pg_cancel_backend(pg_backend_pid())"))
        sessions.export(rows, Expected(last - 1, error="canceling statement"))
        sessions.compare(f"COPY {rows.replace('cancel', 'terminate')} TO STDOUT", "terminating")
        sessions.connect()

    # From outside, while the server waits for the client to read: whole rows, and then the error.
    endless = "COPY (SELECT generate_series(1, 2000000000)) TO STDOUT"
    process = sessions.ours.value("SELECT pg_backend_pid()").decode()
    sessions.ours.ask(endless, last=b"H")
    wait_until(sessions.stock, f"bool_or(wait_event = 'ClientWrite' AND pid = {process})")
    sessions.sql(f"SELECT pg_cancel_backend({process})")
    *rows_sent, failure, _ = sessions.ours.replies()
    assert rows_sent == [(b"d", b"%d\n" % (1 + n)) for n in range(len(rows_sent))]
    assert len(rows_sent) > 5000 and b"C57014" in failure[1]

    # A client that hangs up ends its session, and no other.
    sessions.ours.ask(endless, last=b"H")
    sessions.ours.input.close()
    sessions.ours.socket.close()
    wait_until(sessions.stock, f"bool_and(pid <> {process})")


def wait_until(client: Client, condition: str) -> None:
    deadline = time.monotonic() + 60
    while client.value(f"SELECT {condition} FROM pg_stat_activity") != b"t":
        assert time.monotonic() < deadline, f"never {condition}"
        time.sleep(0.01)


def full_disk(sessions: Sessions) -> None:
    """The shortest fails only when the file is closed."""
    sessions.sql(SAY)
    for form in FORMATS:
        for count, value in (200, "n"), (2000, "n"), (90000, "n"), (2000, "say(n)"):
            sessions.same(f"COPY {short_rows(count, value)} TO '/dev/full' (FORMAT {form})",
                          Expected(9, error="No space left on device"))

    # Here the write fails while a notice is being raised. That is sent, and then the error comes.
    rows = short_rows(90000, "n, " + when("n = 2000", "say(n)"))
    replies = sessions.ours.ask(f"COPY {rows} TO '/dev/full'")
    assert [kind for kind, _ in replies] == [b"N", b"E", b"Z"] and b"C53100" in replies[1][1]


def closed_pipe(sessions: Sessions) -> None:
    for form in FORMATS:
        for program, error in (("head -c 9 >/dev/null", "Broken pipe"), ("exit 3", "exit code 3"),
                               ("cat >/dev/null; exit 4", "exit code 4")):
            sessions.same(f"COPY {short_rows(200000)} TO PROGRAM '{program}' (FORMAT {form})",
                          Expected(9, error=error))


def progress(sessions: Sessions) -> None:
    """The view lags by no more than a batch."""
    sessions.sql("""CREATE FUNCTION written() RETURNS int8 LANGUAGE sql AS $$
        SELECT pg_stat_clear_snapshot(); SELECT bytes_processed FROM pg_stat_progress_copy $$""")
    size = 0
    rows = series(400, "repeat('a', 999), written()")
    for kind, row in sessions.ours.ask(f"COPY {rows} TO STDOUT"):
        if kind == b"d":
            assert size - 65536 < int(row.split()[-1]) <= size
            size += len(row)
    assert size > 400000


def too_long_row(sessions: Sessions) -> None:
    rows = f"""SELECT lead, {", ".join(["a"] * 103)} FROM (SELECT lead,
        repeat('a', n / 99 * {10 << 20}) a FROM {series(99, "n")} OFFSET 0)"""
    sessions.same(f"COPY ({rows}) TO STDOUT BINARY",
                  Expected(98, error="exceeds maximum allowed length"))
