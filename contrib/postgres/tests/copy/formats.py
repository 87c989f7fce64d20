"""Loads that try the splitting of rows."""
from dataclasses import dataclass

from script import Expected, Script
from spellings import day, random

TABLE = "CREATE TABLE split (a text, d date, b text)"
LETTERS = "agé€ "


@dataclass
class Format:
    is_csv: bool = False
    delimiter: str = "\t"
    null: str = r"\N"
    quote: str = '"'
    end: str = "\n"
    escape: str = '"'

    def options(self, *others: str) -> str:
        def literal(text: str) -> str:
            return "E'" + "".join(f"\\x{ord(character):02x}" for character in text) + "'"

        quoting = ["FORMAT csv", f"QUOTE {literal(self.quote)}",
                   f"ESCAPE {literal(self.escape)}"] * self.is_csv
        return "(" + ", ".join([f"DELIMITER {literal(self.delimiter)}",
                                f"NULL {literal(self.null)}", *quoting, *others]) + ")"

    def field(self, letters: str, longest: int) -> str:
        """Right, but with all that the format allows: quotes anywhere, and needless escapes."""
        special = self.quote if self.is_csv else "\\"
        hidden = [self.delimiter + "a", self.escape + special, self.escape * 2, "\n", "\r", "\r\n",
                  "\\.a", "a"]
        codes = ["1", "12", "101", "1011", "501", "xg", "x4", "x41", "x4aB", "303\\251"]

        def piece() -> str:
            if self.is_csv:
                inside = (random.choice(hidden + [letters]) for _ in range(random.randrange(4)))
                return random.choice([special + "".join(inside) + special] * 3 + ["\\"])
            if letters == LETTERS and random.random() < 0.2:
                return special + random.choice(codes)
            return special + random.choice(self.delimiter + "\\\\\\Nbfnrtvq8\n\r" + letters)

        share = random.choice([0, 0, 0.05, 0.5, 1])
        usual = "".join(piece() if random.random() < share else random.choice(letters)
                        for _ in range(random.randint(0, random.choice([3, longest]))))
        return random.choice([usual] * 6 + [self.null, special + self.null + special * self.is_csv
                                            if self.is_csv else usual])

    def rows(self, count: int, letters: str = LETTERS, longest: int = 90) -> str:
        return "".join(self.delimiter.join([self.field(letters, longest), day(),
                                            self.field(letters, longest)]) + self.end
                       for _ in range(count))


def random_format() -> Format:
    delimiter, quote = random.choice("\t,|;"), random.choice("\"\"'")
    return Format(random.random() < 0.6, delimiter, random.choice(["", r"\N", "NULL", "a"]), quote,
                  random.choice(["\n", "\n", "\r\n"]),
                  random.choice([quote, quote, "\\", "\\", delimiter]))


def random_forcing(form: Format) -> list[str]:
    return [f"{option} ({random.choice(['a', 'b', 'a, b'])})"
            for option in ("FORCE_NULL", "FORCE_NOT_NULL") if form.is_csv and random.random() < 0.3]


def damaged(text: str, form: Format) -> str:
    at = random.randrange(len(text))
    damage = random.choice([form.delimiter, form.quote, "\\", "\n", "\r", "\r\n", "", "\udcff",
                            "\\101", "\\x41", "\\x", "\\0", "\\377", "\\.",
                            f"{form.end}\\.{form.end}"])
    return text[:at] + damage + text[at + random.randrange(2):]


def rows(script: Script) -> None:
    script.sql(TABLE)
    for case in range(120):
        form, count = random_format(), random.choice([30, 30, 900])
        options = form.options(*["HEADER"] * random.randrange(2), *random_forcing(form))
        last = random.choice(["", f"a{form.delimiter}no date{form.delimiter}b{form.end}"])
        script.copy("split", (form.rows(count) + last).encode(), options,
                    Expected(rows=count * 3 // 4, values=count - 2),
                    from_client=case % 2 == 0 or count < 99)
    for _ in range(2500):
        form = random_format()
        text = form.rows(1) + damaged(form.rows(3, longest=20), form)
        skipping = ["ON_ERROR ignore"] * (script.version >= 17 and random.random() < 0.3)
        script.copy("split", text.encode(errors="surrogateescape"),
                    form.options(*skipping, *random_forcing(form)))
    script.dump("split")


def skipping(script: Script) -> None:
    """ON_ERROR, and what follows a skipped row."""
    if script.version < 17:
        return
    script.sql(TABLE)
    plain, skipped = b"a,2000-01-01,b\n" * 20, b"a,no date,b\n"
    verbosities = ["default", "verbose", *["silent"] * (script.version >= 18)]
    for options in (f"FORMAT csv, ON_ERROR ignore, LOG_VERBOSITY {name}" for name in verbosities):
        script.copy("split", (plain + skipped * 3) * 2 + b'"a\n",x,\n' + plain, f"({options})",
                    Expected(rows=59, values=59))
        if script.version >= 18:
            for limit in 2, 3:
                script.copy("split", plain + skipped * 3 + plain + b"too,few\n",
                            f"({options}, REJECT_LIMIT {limit})", Expected(rows=19))

            # Of the server's buffers, the long row grows only those that we use, too.
            start = plain + b"b" * 3000 + plain + skipped
            for wrong in b",2000-01-01,b,extra\n", b',"open\n', b"\xff\n", b"\r\n":
                script.copy("split", start + b"d" * 2000 + wrong, f"({options})", Expected(rows=39))

    # After a long run of rows that aren't ours, the module takes the usual ones again.
    script.copy("split", (plain[:15] + b"too,few\n" * 2) * 300 + plain * 500,
                "(FORMAT csv, ON_ERROR ignore)", Expected(rows=5000, values=10000))
    script.dump("split")


def long_rows(script: Script) -> None:
    """A row's last bytes slide over the ends of the module's window and of the server's buffer."""
    script.sql(TABLE)
    for form in Format(), Format(True, ",", "", end="\r\n"), Format(True, ",", "", escape="\\"):
        first = form.rows(1, longest=0)
        tail = f'"a{form.escape}"\n"' if form.is_csv else r"a\\\n\101"
        for edge in 4096 + len(first.encode()), 65536 - 32, 65536:
            for shift in range(-8, 9):
                start = f"{first}{form.delimiter}2000-01-01{form.delimiter}"
                filler = "x" * (edge + shift - len(start.encode()) - len(tail))
                text = start + filler + tail + form.end + form.rows(5) + "wrong" + form.end
                for data in text, text[:text.rindex("wrong")]:
                    script.copy("split", data.encode(), form.options(), from_client=False)
        script.copy("split", form.rows(40, longest=9000).encode(), form.options(),
                    Expected(rows=20, values=30), from_client=False)
    script.sql("SELECT md5(split::text), pg_column_size(a), pg_column_size(b) FROM split")

    # As many values, with as much padding, as a row can have.
    columns = ", ".join(f"c{n} {'char(1024)' if n < 3 else 'numeric'}" for n in range(900))
    script.sql(f"CREATE TABLE many ({columns})", "CREATE TABLE one (a text)",
               "CREATE TABLE empty ()")
    script.copy("many", (b"\t".join([b"1"] * 900) + b"\n") * 4, "", Expected(rows=2, values=2000))
    script.copy("one", b"\n" * 70000, "", Expected(rows=69000), from_client=False)
    script.copy("empty", b"\n\n\n\nx\n")
    script.dump("many", "one")


def options(script: Script) -> None:
    """Those with which the server splits, and the rest."""
    script.sql("CREATE TABLE split (a text DEFAULT 'default', d date, b text)")
    plain = b"a,2000-01-01,b\n" * 20

    def left(reason: str) -> Expected:
        return Expected(values=20, reason=reason if script.version >= 18 else "splits its own rows")

    if script.version >= 16:
        script.copy("split", plain + b"D,2000-01-01,b\n", "(FORMAT csv, DEFAULT 'D')",
                    left("DEFAULT"))
    script.copy("split", plain.replace(b"\n", b"\r"), "CSV", left("end with CR"))
    script.copy("split", plain + b"\ra,\r,2000-01-01,b\n", r"CSV QUOTE E'\r'", left("a line end"))
    script.copy("split", plain + b'"\n"",2000-01-01,b\n', r"CSV ESCAPE E'\n'", left("a line end"))
    script.copy("split", (plain + b"\\x4,,2000-01-01,b\n").replace(b",", b"A"), "DELIMITER 'A'",
                left("hex digit"))
    script.copy("split", plain, "(FORMAT csv, convert_selectively (d))", left("only some columns"))
    script.copy("split", plain + b"b,2000-01-01,b\n" + plain, "CSV WHERE a <> b", Expected(40, 40))
    script.copy("split", b"", "CSV", Expected(reason="row"))
    script.copy("split", b"a,d,b\n" + plain, "(FORMAT csv, HEADER match)", Expected(19, 19))
    script.sql(f"COPY split FROM PROGRAM 'cat {script.file(plain)}' CSV")
    script.expect(Expected(19, 19))
    script.sql("SET hotloop_copy.enabled = off")
    script.copy("split", plain, "CSV", Expected(reason="enabled is off"))
    script.sql("RESET hotloop_copy.enabled")

    # The marker may be a column's value.
    forced = plain + b'2000-01-02,2000-01-02,"2000-01-02"\n"2000-01-02","2000-01-02",2000-01-02\n'
    for columns in ["(d, b)", *["*"] * (script.version >= 17)]:
        for option in "FORCE_NULL", "FORCE_NOT_NULL", f"FORCE_NULL {columns}, FORCE_NOT_NULL":
            script.copy("split", forced, f"(FORMAT csv, NULL '2000-01-02', {option} {columns})",
                        Expected(21, 20))

    # The server finds a wrong byte in the last field before it converts the first.
    script.copy("split (d, a)", b"2000-01-01\ta\n" * 3 + b"no date\t\\377\n", "", Expected(2, 3))

    # After a long run of values that aren't ours, the usual ones are still taken.
    script.copy("split", b"a,1 Jan 2000,b\n" * 300 + plain * 5, "CSV", Expected(100, 60))
    script.dump("split")


def encodings(script: Script) -> None:
    """The second byte of each Shift JIS character here is a backslash or a bar."""
    script.sql(TABLE, "CREATE TABLE padded (c char(4), v varchar(4))")
    for name, codec, letters in [("UTF8", "utf-8", "aé"), ("LATIN1", "latin-1", "aéÿ"),
                                 ("SJIS", "shift_jis", "a表ソポ"), ("UTF8", "utf-8", "a表")]:
        if name == "SJIS" and script.encoding != "UTF8":
            continue  # the server has no such conversion
        for _ in range(6):
            form = random_format()
            data = form.rows(1, "a").encode() + form.rows(700, letters).encode(codec)
            fits = script.encoding != "LATIN1" or "é" in letters
            script.copy("split", data + random.choice([b"", b"\x83"]),
                        form.options(f"ENCODING '{name}'"),
                        Expected(500, 500) if fits else None, from_client=False)
        for size in range(6):
            value = letters[-1] * size
            script.copy("padded", f"a\ta\n{value}\t{value}\n".encode(codec), f"(ENCODING '{name}')")
    script.dump("split", "padded")
