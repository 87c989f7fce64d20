"""A psql script of loads, which runs with and without the module and must print the same."""
import os
import re
import subprocess
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

STATUS = re.compile(rb"status (\d+): fast rows: (\d+), fast values in other rows: (\d+)(.*)")

TYPO = re.compile(rb"ERROR:  42(601|P01|703|883|704)|invalid value for parameter")

# A line of output. A context may have several, and goes with the place that raised the message.
LINE = re.compile(rb"CONTEXT:  COPY .*?\nLOCATION:  [^\n]*|[^\n]+", re.DOTALL)

# After skipping a row, the stock server keeps its pointer to the bad value. If the next row can't
# be split, the context names that column, and quotes whatever is at that address by then.
STALE_CONTEXT = re.compile(rb"(CONTEXT:  COPY \w+, line \d+), column \w+: .*(\nLOCATION:  "
                           rb"(?:CopyRead\w+|CopyFromTextLikeOneRow|report_invalid_encoding),.*)",
                           re.DOTALL)

# Every tuple as it lies on its page, dead ones too.
PRELUDE = r"""
SET client_min_messages = notice;
SET client_encoding = SQL_ASCII;
SET hotloop_copy.enabled = on;
\set VERBOSITY verbose
\set SHOW_CONTEXT always
CREATE EXTENSION pageinspect;
CREATE FUNCTION stored(target regclass) RETURNS SETOF text LANGUAGE sql AS $$
    SELECT concat_ws(' ', page, lp, t_bits,
        CASE WHEN length(t_data) > 40 THEN md5(t_data) ELSE t_data::text END)
    FROM generate_series(0, pg_relation_size(target) / 8192 - 1) page,
        heap_page_items(get_raw_page(target::text, page)) $$;
"""


@dataclass
class Expected:
    """The least that has to take the fast way in one COPY, or why nothing may."""

    rows: int = 0  # on version 18
    values: int = 0  # in the other rows
    reason: str = ""  # what the status has to say, if no row is to be fast


def is_context_of_a_row(context: bytes, stale: "re.Match[bytes]", data: bytes) -> bool:
    """Whether it is what the server says where it has skipped nothing: the line, and no column."""
    found = re.fullmatch(re.escape(stale[1]) + rb'(?:: "(.*?)(?:\.\.\.)?")?' + re.escape(stale[2]),
                         context, re.DOTALL)
    return found is not None and b"\n" + (found[1] or b"") in data


class Script:
    def __init__(self, name: str, version: int, encoding: str = "UTF8") -> None:
        self.name, self.version, self.encoding = name, version, encoding
        self.lines = [PRELUDE]
        self.expected: list[Expected] = []
        self.folder = Path(name).resolve()
        self.folder.mkdir()
        self.files = 0

    def sql(self, *statements: str) -> None:
        self.lines += [statement + ";" for statement in statements]

    def file(self, data: bytes) -> Path:
        self.files += 1
        path = self.folder / str(self.files)
        path.write_bytes(data)
        return path

    def expect(self, expected: Expected) -> None:
        self.lines += [r"\if :has_module", rf"\echo -n 'status {len(self.expected)}: '",
                       "SHOW hotloop_copy.status;", r"\endif"]
        self.expected.append(expected)

    def copy(self, target: str, data: bytes, options: str = "", expected: Expected | None = None,
             from_client: bool = True) -> None:
        path = self.file(data)
        self.lines.append(rf"\echo {path}")
        if from_client:
            self.lines.append(rf"\copy {target} FROM '{path}' {options}")
        else:
            self.sql(f"COPY {target} FROM '{path}' {options}")
        if expected is not None:
            self.expect(expected)

    def dump(self, *tables: str) -> None:
        self.sql(*(f"SELECT stored('{table}')" for table in tables))

    def start(self, psql: str, module: str) -> "subprocess.Popen[bytes]":
        database = f"{self.name}_{'ours' if module else 'stock'}"
        subprocess.run([psql, "-Xqc", f"CREATE DATABASE {database} TEMPLATE template0 "
                        f"ENCODING '{self.encoding}' LOCALE 'C'"], check=True)
        options = {"PGOPTIONS": f"-c session_preload_libraries={module}"}
        with open(database, "wb") as output:
            return subprocess.Popen(
                [psql, "-XAt", "-v", f"has_module={module != ''}", "-f", f"{self.name}.sql",
                 database], stdout=output, stderr=output, env=os.environ | options)

    def check_status(self, status: "re.Match[bytes]") -> None:
        expected = self.expected[int(status[1])]
        rows, values, rest = int(status[2]), int(status[3]), status[4].decode()
        if expected.reason:
            is_right = rows == 0 and values >= expected.values and expected.reason in rest
        else:
            is_right = rows >= expected.rows if self.version >= 18 else values >= expected.values
        assert is_right, f"{self.name}: wanted {expected}, got {status[0]!r}"

    def compare(self, stock: list[bytes], ours: list[bytes]) -> None:
        path = b""
        for at, (theirs, mine) in enumerate(zip_longest(stock, ours, fillvalue=b"")):
            path = theirs if theirs.startswith(bytes(self.folder)) else path
            stale = STALE_CONTEXT.fullmatch(theirs) if self.version >= 18 else None
            is_right = (is_context_of_a_row(mine, stale, Path(path.decode()).read_bytes())
                        if stale else theirs == mine)
            assert is_right, f"after {stock[max(0, at - 3):at]}: {theirs!r} became {mine!r}"

    def run(self, psql: str, module: str) -> None:
        Path(f"{self.name}.sql").write_text("\n".join(self.lines) + "\n", encoding="utf-8")
        exits = [session.wait() for session in [self.start(psql, ""), self.start(psql, module)]]
        stock, ours = (LINE.findall(Path(f"{self.name}_{side}").read_bytes())
                       for side in ("stock", "ours"))
        statuses = [status for status in map(STATUS.fullmatch, ours) if status]
        self.compare(stock, [line for line in ours if not STATUS.fullmatch(line)])
        assert exits == [0, 0] and len(statuses) == len(self.expected), f"{self.name} was cut short"
        typos = [line for line in stock if TYPO.search(line)]
        assert not typos, f"the test itself is wrong: {typos[0]!r}"
        for status in statuses:
            self.check_status(status)
        errors = sum(b"ERROR: " in line for line in stock)
        print(f"{self.name}: the same {len(stock)} lines, {errors} of them errors, from "
              f"{self.files} files")
