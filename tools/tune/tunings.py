"""The lines of an architecture's tunings.h, and what its instruction sets offer them."""
import functools
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
INCLUDES = [f"-I{ROOT}/include", f"-I{ROOT}/src"]
KIB, MIB = 1 << 10, 1 << 20

# A model for each of a line's ladders, in their order.
COLUMNS = ("CRC-32C", "CRC-32", "CRC-32/BZIP2", "CRC-16/T10-DIF", "CRC-16/XMODEM", "CRC-8/SMBUS",
           "CRC-64/NVME")

# Each loop after the size from which it is taken. The first has 0.
Ladder = tuple[tuple[int, str], ...]


class Tuning(NamedTuple):
    name: str
    instruction_set: str
    basis: str
    batch: str
    copy: str
    ladders: tuple[Ladder, ...]


class Shape(NamedTuple):
    wides: int
    words: int
    units: int


class InstructionSet(NamedTuple):
    source: Path
    wide_bytes: int
    fold_wides: int
    has_multiplier: bool
    knows_crc32: bool
    shorteners: str  # the id of their XOR kernels, or "" for none
    ring_registers: int  # for folded networks, or 0
    chunk_bytes: int  # of those


def size_text(size: int) -> str:
    if size % MIB == 0:
        return f"{size // MIB}*MiB"
    return f"{size // KIB}*KiB" if size % KIB == 0 else str(size)


def read_size(text: str) -> int:
    number, _, unit = text.partition("*")
    return int(number) * {"": 1, "KiB": KIB, "MiB": MIB}[unit]


def ladder_text(ladder: Ladder) -> str:
    steps = [f"{size_text(size)}, {loop}" for size, loop in ladder[1:]]
    return f"({', '.join([ladder[0][1], *steps])})"


def read_ladder(text: str) -> Ladder:
    items = ["0", *text.replace(" ", "").split(",")]
    return tuple(zip(map(read_size, items[::2]), items[1::2]))


def loop_at(ladder: Ladder, size: int) -> str:
    return [loop for start, loop in ladder if start <= size][-1]


def line_of(tuning: Tuning) -> str:
    fields = [*tuning[:5], *map(ladder_text, tuning.ladders)]
    return f"    TUNING(x, {', '.join(fields)}) \\"


def read_tunings(architecture: str) -> dict[str, Tuning]:
    text = (ROOT / "src" / architecture / "tunings.h").read_text()
    tunings = {}
    for words, ladders in re.findall(r"^ +TUNING\(x, ([^(]*)(.*)\)", text, re.MULTILINE):
        name, its_set, basis, batch, copy = words.replace(",", " ").split()
        steps = tuple(map(read_ladder, re.findall(r"\((.*?)\)", ladders)))
        tunings[name] = Tuning(name, its_set, basis, batch, copy, steps)
    return tunings


def listed_shapes(macro: str) -> list[list[int]]:
    text = (ROOT / "src/kernels/shapes.h").read_text()
    found = re.findall(rf"^ +{macro}\((.*)\)", text, re.MULTILINE)
    return [[int(number) for number in numbers.split(",")] for numbers in found]


def fused_shapes() -> dict[str, Shape]:
    return {f"v{wides}s{words}x{units}": Shape(wides, words, units)
            for wides, words, units, _ in listed_shapes("FUSED")}


def batch_shapes() -> list[str]:
    return [f"c{chained}w{weighed}" for chained, weighed in listed_shapes("BATCH")]


def expand(compiler: Sequence[str], source: Path, names: Sequence[str]) -> dict[str, str]:
    """What each name stands for at the end of that file, or "" if it is no macro."""
    asks = "".join(f'@"{name}" {name}\n' for name in names)
    text = subprocess.run([*compiler, "-E", "-P", *INCLUDES, "-"], check=True, text=True,
                          input=f'#include "{source}"\n{asks}', stdout=subprocess.PIPE).stdout
    found = re.findall(r'^@"(.*?)" *(.*)$', text, re.MULTILINE)
    return {name: "" if value == name else value for name, value in found}


@functools.cache
def read_set(compiler: tuple[str, ...], architecture: str, name: str) -> InstructionSet:
    source, = (path for path in (ROOT / "src" / architecture).glob("*.c")
               if f"#define COMPILES_{name} " in path.read_text())
    value = expand(compiler, source, ["WIDE_BYTES", "FOLD_WIDES", "HAS_MULTIPLIER", "SHORTENERS",
                                      "INSTRUCTION_KNOWS_CRC32", "RING_REGISTERS", "CHUNK_BYTES"])
    return InstructionSet(source, int(value["WIDE_BYTES"]), int(value["FOLD_WIDES"]),
                          value["HAS_MULTIPLIER"] in ("1", "true"),
                          value["INSTRUCTION_KNOWS_CRC32"] in ("1", "true"), value["SHORTENERS"],
                          int(value["RING_REGISTERS"]), int(value["CHUNK_BYTES"] or 0))
