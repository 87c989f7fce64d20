"""Two sessions of one database, with and without the module, whose exports must be the same."""
import re
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from messages import Client, Reply

FORMATS = ("text", "csv", "binary")

# The server writes the first rows, but only one if that has this in it.
LEAD = "repeat('x', 32768)"


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def series(count: int, columns: str) -> str:
    """A query with a first row for the server, and then those with n from 1 to the count."""
    return f"""(SELECT CASE WHEN n = 0 THEN {LEAD} END AS lead, {columns}
        FROM generate_series(0, {count}) n)"""


def without_source(reply: Reply) -> Reply:
    """A write that fails in the module is raised from the module's source file."""
    kind, body = reply
    is_ours = kind == b"E" and re.search(rb"\0M(could not write to COPY|program )", body)
    return (kind, re.sub(rb"\0[FLR][^\0]*", b"", body)) if is_ours else reply


@dataclass
class Expected:
    rows: int = 1  # the least that are fast
    values: int = 0  # and the least values in the other rows
    status: str = ""  # a part of it
    error: str = ""  # a part of the message, if it is to fail


class Sessions:
    def __init__(self, database: str, encoding: str, module: str) -> None:
        Client("postgres", "").ask(
            f"CREATE DATABASE {database} TEMPLATE template0 ENCODING '{encoding}' LOCALE 'C'")
        self.database, self.encoding, self.module = database, encoding, module
        self.file = Path("exported").resolve()
        self.exports = self.fast_rows = self.errors = 0
        self.connect()

    def connect(self) -> None:
        self.stock, self.ours = Client(self.database, ""), Client(self.database, self.module)
        self.set("SET client_min_messages = notice")

    def set(self, statements: str) -> None:
        for client in self.stock, self.ours:
            assert b"E" not in (replies := dict(client.ask(statements))), replies[b"E"]

    def sql(self, statements: str) -> None:
        assert b"E" not in (replies := dict(self.stock.ask(statements))), replies[b"E"]

    def outcome(self, client: Client, statement: str) -> list[Reply]:
        self.file.unlink(missing_ok=True)
        replies = list(map(without_source, client.ask(statement)))
        lines = self.file.read_bytes().split(b"\n") if self.file.exists() else []
        return replies + [(b"file", line) for line in lines]

    def compare(self, statement: str, error: str) -> list[Reply]:
        stock, ours = self.outcome(self.stock, statement), self.outcome(self.ours, statement)
        for at, (theirs, mine) in enumerate(zip_longest(stock, ours)):
            assert theirs == mine, f"{statement}: {at}: {theirs!r:.2000} became {mine!r:.2000}"
        message = dict(stock).get(b"E", b"")
        assert error.encode() in message and bool(error) == bool(message), (statement, message)
        self.exports += 1
        self.errors += bool(error)
        return stock

    def same(self, statement: str, expected: Expected) -> list[Reply]:
        replies = self.compare(statement, expected.error)
        status = self.ours.value("SHOW hotloop_copy.status").decode()
        rows, values = map(int, re.findall(r"\d+", status)[:2])
        assert rows >= expected.rows and values >= expected.values and expected.status in status, (
            f"{statement}: wanted {expected}, got {status}")
        self.fast_rows += rows
        return replies

    def export(self, source: str, expected: Expected, options: str = "",
               formats: tuple[str, ...] = FORMATS) -> None:
        """To the client and to a file."""
        for form in formats:
            for place in "STDOUT", f"'{self.file}'":
                self.same(f"COPY {source} TO {place} (FORMAT {form}{options})", expected)
