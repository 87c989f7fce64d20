"""A property, on seeded random lists: no file but the one that a line means can make it pass.

Intact copies go in every other place that a line could be taken to mean. The list must pass while
its true files are whole, and fail once one is damaged or deleted.
"""
import os
import random
import subprocess
import sys
import zlib
from pathlib import Path

OWN = ["hex", "base64", "decimal", "tag", "sfv", "cksum"]
SEPARATORS = "\t,;|"
PLAIN_NAMES = ["file", "a", "20240101", "deadbeef", "sub/file", "backup 20241225", "9 lives",
               "y 1234ABCD", "../data/up"]
# Only `sum` writes these in a way that can be read back.
ODD_NAMES = ["trailing ", " leading", '"quoted"', "*star", "back\\slash", "#hash", ";semi",
             "cafef00d  x", "x,cbf43926", "12345678 9 x", "two\nlines"]

# Other tools' lists: a header or None, a line, and the -f that settles it.
FOREIGN = [
    (None, "{crc} {name}", "hex"),
    (None, "{crc} *{name}", "hex"),
    (None, "{name} {crc}", "sfv"),
    (None, "{name}\t{crc}", "sfv"),
    (None, "{name}  {crc}  {md5}", "rhash"),
    (None, "{name}{s}{crc}", "name,crc"),
    (None, "{name}{s}{decimal}", "name,crc"),
    (None, "{crc}{s}{name}", "crc,name"),
    ("name{s}crc32", "{name}{s}{crc}", None),
    ("crc32{s}size{s}name", "{crc}{s}9{s}{name}", None),
    ("Filename{s}CRC32{s}Full Path", "{base}{s}{crc}{s}{name}", None),
    ("Name{s}Key{s}CRC32", "{base}{s}{name}{s}{crc}", None),
    ("Folder{s}Name{s}CRC32", "{folder}{s}{base}{s}{crc}", None),
]


def write(path: Path, content: bytes) -> None:
    Path(os.path.normpath(path)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def other_meanings(name: str, content: bytes) -> set[str]:
    crc = zlib.crc32(content)
    digests = [f"{crc:08x}", f"{crc:08X}", str(crc)]
    tidy = name.strip().strip('"').lstrip("*")
    return {name, tidy, name + " ", name + "\r", " " + name, "*" + name, name.replace("\\", "/"),
            name.replace("/", "\\"), os.path.basename(name), name.split()[0], name.split()[-1],
            name.split(",")[0], f"{len(content)} {name}", *digests}


class Round:
    def __init__(self, dice: random.Random, top: Path) -> None:
        self.dice = dice
        self.here, self.sums, self.copy = (top / part / "in" for part in ("here", "sums", "copy"))
        for folder in self.here, self.sums, self.copy:
            folder.mkdir(parents=True)
        self.own = dice.choice(OWN) if dice.random() < 0.4 else None
        self.header, self.line, self.format = dice.choice(FOREIGN)
        if self.own:
            self.header, self.format = None, self.own
        names = dice.sample(PLAIN_NAMES + (ODD_NAMES if self.own else []), dice.randint(1, 3))
        self.files = {name: self.content() for name in names}
        self.ending = dice.choice(["\n", "\r\n", "\r", "\0"])
        if "two\nlines" in names and self.own == "cksum" and self.ending != "\0":
            self.ending = "\n"
        is_sfv = self.format in ("sfv", "rhash")
        name = dice.choice(["L", "L.sfv"]) if self.format == "sfv" else dice.choice(["L", "L.tsv"])
        self.list = dice.choice([self.here, self.sums]) / name
        self.options = ["-C", str(self.copy)] if dice.random() < 0.5 else []
        self.folder = self.copy if self.options else self.list.parent if is_sfv else self.here
        self.leaves = bool(self.options) and "../data/up" in names

    def content(self) -> bytes:
        """Its CRC in decimal is too long for hex, which a list of one line would be taken for."""
        content = self.dice.randbytes(9)
        return content if zlib.crc32(content) >= 10**8 else self.content()

    def text(self) -> str:
        if self.own:
            options = ["-f", self.own] + (["-z"] if self.ending == "\0" else [])
            options += [] if self.own == "cksum" else ["-a", "crc32"]
            text = subprocess.check_output(["hotloop", "sum", *options, "--", *self.files],
                                           cwd=self.folder).decode()
            return text if self.ending == "\0" else text.replace("\n", self.ending)
        s = self.dice.choice(SEPARATORS)
        lines = [self.header.format(s=s)] if self.header else []
        for name, content in self.files.items():
            crc = zlib.crc32(content)
            lines.append(self.line.format(
                s=s, name=name, crc=f"{crc:08x}", decimal=crc, md5="0f" * 16,
                base=os.path.basename(name), folder=os.path.dirname(name)))
        return "".join(line + self.ending for line in lines)

    def check(self, *options: str) -> int:
        result = subprocess.run(["hotloop", "check", *self.options, *options, self.list],
                                cwd=self.here, stdin=subprocess.DEVNULL, capture_output=True)
        self.last = f"{result.args} in {self.here}: {self.list.read_bytes()!r} {result.stderr!r}"
        return result.returncode

    def play(self) -> None:
        for name, content in self.files.items():
            write(self.folder / name, content)
        self.list.write_bytes(self.text().encode())
        settled = ["-f", self.format] if self.format else []
        assert self.check(*settled) == self.leaves, self.last
        if self.own or self.header:
            assert self.check() == self.leaves, self.last

        true_paths = {os.path.normpath(self.folder / name) for name in self.files}
        for name, content in self.files.items():
            for folder in self.here, self.sums, self.copy:
                for other in other_meanings(name, content):
                    if os.path.normpath(folder / other) not in true_paths:
                        write(folder / other, content)
        victim = self.folder / self.dice.choice(list(self.files))
        victim.write_bytes(b"different")
        ways: list[list[str]] = [[], settled, ["--ignore-missing"], ["--exact", "-acrc32"]]
        for options in ways:
            assert self.check(*options) == 1, self.last
        victim.unlink()
        for options in ways[:2]:
            assert self.check(*options) == 1, self.last


def main() -> None:
    dice = random.Random(int(sys.argv[1]))
    for number in range(int(sys.argv[2])):
        Round(dice, Path(str(number)).absolute()).play()


if __name__ == "__main__":
    main()
