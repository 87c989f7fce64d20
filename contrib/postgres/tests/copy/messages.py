"""Loads from a client of our own, which cuts its data into messages anywhere, and may break off."""
import os
import socket
from struct import pack, unpack

import binary
from formats import damaged, random_format
from spellings import random

Reply = tuple[bytes, bytes]


def message(kind: bytes, body: bytes = b"") -> bytes:
    return kind + pack(">i", 4 + len(body)) + body


class Client:
    def __init__(self, database: str, module: str) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(60)
        self.socket.connect(os.environ["PGHOST"] + "/.s.PGSQL.5432")
        self.input = self.socket.makefile("rb")
        settings = f"user\0postgres\0database\0{database}\0session_preload_libraries\0{module}\0\0"
        self.socket.sendall(message(b"", pack(">hh", 3, 0) + settings.encode()))
        self.replies()

    def replies(self, last: bytes = b"Z") -> list[Reply]:
        """Up to one of that kind, or the end of the connection."""
        found: list[Reply] = []
        try:
            while (not found or found[-1][0] != last) and (head := self.input.read(5)):
                found.append((head[:1], self.input.read(unpack(">i", head[1:])[0] - 4)))
        except ConnectionResetError:
            pass
        return found

    def ask(self, statement: str, last: bytes = b"Z") -> list[Reply]:
        self.socket.sendall(message(b"Q", statement.encode() + b"\0"))
        return self.replies(last)

    def value(self, query: str) -> bytes:
        return dict(self.ask(query))[b"D"][6:]

    def send(self, options: str, stream: bytes) -> None:
        self.ask(f"COPY t (a, d, b) FROM STDIN {options}", last=b"G")
        try:
            self.socket.sendall(stream)
        except ConnectionError:
            pass


def cut(data: bytes, longest: int) -> bytes:
    """Some messages are empty, and some are of kinds that the server ignores in a COPY."""
    messages, at = [], 0
    while at < len(data):
        size = random.randint(0, longest)
        messages.append(message(b"d", data[at:at + size]))
        messages += [message(b"H")] * (random.random() < 0.003)
        at += size
    return b"".join(messages)


def random_load(count: int, is_damaged: bool) -> tuple[str, bytes]:
    if random.random() < 0.3:
        rows = [[b"a" * random.randrange(90), binary.int4(n), None] for n in range(count)]
        data, at = binary.file(rows), random.randrange(len(binary.HEADER), 16 * count)
        return "BINARY", data[:at] + b"\xff" * is_damaged + data[at:]
    form = random_format()
    text = damaged(form.rows(count), form) if is_damaged else form.rows(count)
    return form.options(), text.encode(errors="surrogateescape")


def stored(client: Client) -> bytes:
    """The rows, and how many have been read."""
    return client.value("""WITH gone AS (DELETE FROM t RETURNING t)
        SELECT concat(nextval('t_n_seq'), ' ', string_agg(t::text, '')) FROM gone""")


def whole_loads(stock: Client, ours: Client, version: int) -> None:
    for case in range(150):
        count = random.choice([5, 100, 1500])
        options, data = random_load(count, is_damaged=case % 3 == 0)
        stream = cut(data, random.choice([3, 100, 100, 9000, 200000]))
        stream += message(b"f", b"no more\0") if case % 10 == 0 else message(b"c")
        results = []
        for client in stock, ours:
            client.send(options, stream)
            results.append((client.replies(), stored(client)))
        assert results[0] == results[1], f"case {case}: {results[0][0]} became {results[1][0]}"

    # With a message a row, most are fast. And an error comes though the client sends nothing more.
    for client in stock, ours:
        client.send("", message(b"d", b"a\t2000-01-01\tb\n") * 3000 + message(b"d", b"a\tx\tb\n"))
        assert b"line 3001," in dict(client.replies())[b"E"]
        stored(client)
    fast = int(ours.value("SHOW hotloop_copy.status").split(b",")[0].split()[-1])
    assert fast > 2900 or version < 18, f"only {fast} rows were fast"


def first_error(replies: list[Reply]) -> list[bytes]:
    """Its code and context. A lost connection is reported by whichever check meets it first."""
    fields = next(body for kind, body in replies if kind == b"E").split(b"\0")
    return [field[:3] if field.startswith(b"C08") else field for field in fields
            if field.startswith((b"C", b"W"))]


def broken_loads(watchers: dict[str, Client], module: str) -> None:
    """The connection ends within a message, or a message has a wrong kind or length."""
    for case in range(60):
        options, data = random_load(random.choice([20, 300]), is_damaged=case % 4 == 0)
        half = random.randrange(len(data) // 2, len(data))
        whole, rest = cut(data[:half], 100), message(b"d", data[half:]) + message(b"c")
        stream = whole + random.choice([
            rest[:random.randrange(min(len(rest) - 5, 9))], rest[:-6], b"?" + rest[1:],
            b"d" + pack(">i", random.choice([-1, 0, 3, 2**30])) + rest])
        results = []
        for database, preloaded in ("stock", ""), ("ours", module):
            client = Client(database, preloaded)
            client.send(options, stream)
            client.socket.shutdown(socket.SHUT_WR)
            results.append((first_error(client.replies(last=b"")), stored(watchers[database])))
        assert results[0] == results[1], f"case {case}: {results[0]} became {results[1]}"
        assert results[0][1].endswith(b" "), "a broken load was stored"


def run(version: int, module: str) -> None:
    clients = {}
    for database, preloaded in ("stock", ""), ("ours", module):
        Client("postgres", "").ask(f"CREATE DATABASE {database}")
        clients[database] = Client(database, preloaded)
        clients[database].ask("CREATE TABLE t (n serial, a text, d date, b text)")
    whole_loads(clients["stock"], clients["ours"], version)
    broken_loads(clients, module)
    print("messages: the same replies and rows")
