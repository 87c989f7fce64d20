"""Loads that try the splitting of rows."""
from dataclasses import dataclass

from script import Expected, Script
from spellings import day, random

TABLE = "CREATE TABLE split (a text, d date, b text)"


@dataclass
class Format:
    is_csv: bool = False
    delimiter: str = "\t"
    null: str = r"\N"
    quote: str = '"'
    end: str = "\n"

    def options(self, *others: str) -> str:
        def literal(text: str) -> str:
            return "E'" + "".join(f"\\x{ord(character):02x}" for character in text) + "'"

        quoting = ["FORMAT csv", f"QUOTE {literal(self.quote)}"] if self.is_csv else []
        return "(" + ", ".join([f"DELIMITER {literal(self.delimiter)}",
                                f"NULL {literal(self.null)}", *quoting, *others]) + ")"

    def field(self, letters: str, longest: int) -> str:
        """Right, but with all that the format allows: quotes anywhere, and needless escapes."""
        special = self.quote if self.is_csv else "\\"
        hidden = [self.delimiter, special * 2, "\n", "\r", "\r\n", "\\.a", "a"]

        def piece() -> str:
            if self.is_csv:
                inside = (random.choice(hidden + [letters]) for _ in range(random.randrange(4)))
                return special + "".join(inside) + special
            return special + random.choice(self.delimiter + "\\\\\\Nbfnrtvq8" + letters)

        share = random.choice([0, 0, 0.05, 0.5, 1])
        usual = "".join(piece() if random.random() < share else random.choice(letters)
                        for _ in range(random.randint(0, random.choice([3, longest]))))
        return random.choice([usual] * 6 + [self.null, special + self.null + special * self.is_csv
                                            if self.is_csv else usual])

    def rows(self, count: int, letters: str = "abé€ ", longest: int = 90) -> str:
        return "".join(self.delimiter.join([self.field(letters, longest), day(),
                                            self.field(letters, longest)]) + self.end
                       for _ in range(count))


def random_format() -> Format:
    is_csv = random.random() < 0.5
    return Format(is_csv, random.choice("\t,|;"), random.choice(["", r"\N", "NULL", "a"]),
                  random.choice("\"\"'"), random.choice(["\n", "\n", "\r\n"]))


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
        header = ["HEADER"] * random.randrange(2)
        last = random.choice(["", f"a{form.delimiter}no date{form.delimiter}b{form.end}"])
        script.copy("split", (form.rows(count) + last).encode(), form.options(*header),
                    Expected(rows=count * 3 // 4, values=count - 2),
                    from_client=case % 2 == 0 or count < 99)
    for _ in range(2500):
        form = random_format()
        text = form.rows(1) + damaged(form.rows(3, longest=20), form)
        skipping = ["ON_ERROR ignore"] * (script.version >= 17 and random.random() < 0.3)
        script.copy("split", text.encode(errors="surrogateescape"), form.options(*skipping))
    script.dump("split")


def long_rows(script: Script) -> None:
    """A row's last bytes slide over the ends of the module's window and of the server's buffer."""
    script.sql(TABLE)
    for form in Format(), Format(True, ",", "", end="\r\n"):
        first, tail = form.rows(1, longest=0), '"a""\n"' if form.is_csv else r"a\\\n"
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
    """Those with which the server splits, and those that leave all to it."""
    script.sql("CREATE TABLE split (a text DEFAULT 'default', d date, b text)")
    csv = Format(True, ",", "")
    data = csv.rows(20).encode() + b',2000-01-01,""\n"",2000-01-01,\nD,2000-01-01,"\\""\n'

    def left(reason: str) -> Expected:
        return Expected(values=19, reason=reason if script.version >= 18 else "splits its own rows")

    for option, reason in [("FORCE_NULL (a, b)", "FORCE_NULL"), ("FORCE_NOT_NULL (a)", "NOT_NULL"),
                           *[("DEFAULT 'D'", "DEFAULT")] * (script.version >= 16)]:
        script.copy("split", data[:-2] + b"\n", csv.options(option), left(reason))
    plain = b"a,2000-01-01,b\n" * 20
    script.copy("split", plain + data[-19:], csv.options(r"ESCAPE '\'"), left("ESCAPE"))
    script.copy("split", plain.replace(b"\n", b"\r"), "CSV", left("neither LF nor CR LF"))
    script.copy("split", plain + b"\ra,\r,2000-01-01,b\n", r"CSV QUOTE E'\r'", left("QUOTE is"))
    script.copy("split", plain, "CSV WHERE a <> b", Expected(reason="WHERE"))
    script.copy("split", plain, "CSV", Expected(reason="under 2048 bytes"), from_client=False)
    script.copy("split", plain, "(FORMAT csv, convert_selectively (d))", Expected(reason="unknown"))
    script.copy("split", b"PGCOPY\n\xff\r\n" + bytes(9) + b"\xff\xff", "BINARY",
                Expected(reason="neither text nor CSV"))
    script.copy("split", b"", "CSV", Expected(reason="before it had a row"))
    script.copy("split", b"a,d,b\n" + plain, "(FORMAT csv, HEADER match)", Expected(19, 19))
    script.sql(f"COPY split FROM PROGRAM 'cat {script.file(plain)}' CSV")
    script.expect(Expected(19, 19))
    script.sql("SET hotloop_copy.enabled = off")
    script.copy("split", plain, "CSV", Expected(reason="enabled is off"))
    script.sql("RESET hotloop_copy.enabled")

    # After a long run of rows or values that aren't ours, the usual ones are still right.
    script.copy("split", b"\\101\t2000-01-01\tb\n" * 300 + b"a\t2000-01-01\tb\n" * 900, "",
                Expected(rows=600, values=1000))
    script.copy("split", b"a,1 Jan 2000,b\n" * 300 + plain, "CSV", Expected(rows=300))
    if script.version >= 18:
        rejected = plain + b"a,no date,b\n" * 3 + plain + b"too,few\n"
        for limit in 2, 3:
            script.copy("split", rejected, f"(FORMAT csv, ON_ERROR ignore, REJECT_LIMIT {limit})",
                        Expected(rows=19))
    script.dump("split")


def tiny_loads(script: Script) -> None:
    """A run of them is left to the server, until a longer load or the setting ends it."""
    script.sql(TABLE, "CREATE SCHEMA other", "CREATE TABLE other.split (LIKE split)")
    row, fast = b"a\t2000-01-01\tb\n", Expected(rows=8, values=8)
    left = Expected(reason="last 32 loads of this table had under 10 rows")
    for _ in range(40):  # as the other tests load
        script.copy("split", row * 9, "", fast)
    script.keeps_sizes = True
    for _ in range(31):
        script.copy("split", row * 9, "", fast)
    script.copy("split", row * 9, "", left)
    script.copy("other.split", row * 9, "", fast)
    script.copy("split", row * 999, "", fast, from_client=False)
    script.copy("split", row * 10, "", left)
    script.copy("split", row * 9, "", fast)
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
