"""Races calls and batches, and prints two tables. Contenders take turns; a cell is a median."""
import importlib
import platform
import random
import statistics
import timeit
from collections.abc import Callable

SIZES = {"8 B": 8, "100 B": 100, "16 KiB": 2**14, "1 MiB": 2**20}
TABLES = {"1,000 rows of 64 B": (1000, 64), "1,000,000 of 64 B": (10**6, 64),
          "10,000 of 4 KiB": (10**4, 4096)}
ROUND_SECONDS = 0.001

# The contenders below are expressions in these names.
NAMES: dict[str, object] = {name: importlib.import_module(module) for name, module in {
    "hotloop": "hotloop", "crc32c": "crc32c", "google_crc32c": "google_crc32c", "zlib": "zlib",
    "awscrt": "awscrt.checksums", "isal": "isal.isal_zlib", "crcmod": "crcmod.predefined",
    "numpy": "numpy"}.items()}
SMBUS = "width=8, poly=7, init=0, refin=False, refout=False, xorout=0"

# The work, our function, and the peer's.
RACES = [
    ("`crc32c`", "hotloop.crc32c", "crc32c.crc32c"),
    ("`crc32c`", "hotloop.crc32c", "google_crc32c.value"),
    ("`crc32c`", "hotloop.crc32c", "awscrt.crc32c"),
    ("`crc32`", "hotloop.crc32", "zlib.crc32"),
    ("`crc32`", "hotloop.crc32", "isal.crc32"),
    ("`crc32`", "hotloop.crc32", "awscrt.crc32"),
    ("`crc64nvme`", "hotloop.crc64nvme", "awscrt.crc64nvme"),
    ("Modbus, by name", "hotloop.Model('modbus')", "crcmod.mkCrcFun('modbus')"),
    ("CRC-8, by parameters", f"hotloop.Model({SMBUS})", "crcmod.mkCrcFun('crc-8')"),
]


def timer_of(call: str, function: str, data: object) -> Callable[[], float]:
    """Gives a function that times a round, in nanoseconds a call."""
    timer = timeit.Timer(call, globals={"function": eval(function, NAMES), "data": data})
    calls = max(1, int(ROUND_SECONDS / min(timer.repeat(5, 1))))
    return lambda: timer.timeit(calls) / calls * 1e9


def race(ours: Callable[[], float], theirs: Callable[[], float], count: int, size: int) -> str:
    """Each call takes `count` messages of that size."""
    rounds = [(ours() / count, theirs() / count) for _ in range(201 if count <= 1000 else 11)]
    ratio = statistics.median(their / our for our, their in rounds)
    our, their = (statistics.median(side) for side in zip(*rounds))
    figures = (f"{our:.{our < 10:d}f} : {their:.0f} ns" if size < 1000
               else f"{size / our:.1f} : {size / their:.1f} GB/s")
    shown = f"**{ratio:.2f}**" if ratio < 1 else f"{ratio:#.3g}".rstrip(".")
    return f"{shown} ({figures})"


def race_calls(ours: str, theirs: str, size: int) -> str:
    data = random.Random(size).randbytes(size)
    return race(timer_of("function(data)", ours, data), timer_of("function(data)", theirs, data),
                1, size)


def race_rows(model: str, as_list: bool, count: int, size: int) -> str:
    rows = eval(f"numpy.random.default_rng(1).integers(256, size=({count}, {size}), dtype='u1')",
                NAMES)
    rows = [row.tobytes() for row in rows] if as_list else rows
    function = f"hotloop.Model('{model}')"
    return race(timer_of("function.each(data)", function, rows),
                timer_of("[function(row) for row in data]", function, rows), count, size)


def main() -> None:
    print(f"| Python {platform.python_version()} | Against | {' | '.join(SIZES)} |")
    print("|---|---|" + "--:|" * len(SIZES))
    for work, ours, theirs in RACES:
        cells = " | ".join(race_calls(ours, theirs, size) for size in SIZES.values())
        print(f"| {work} | `{theirs.partition('.')[0]}` | {cells} |")

    print(f"\n| `each`, against a loop over the model | {' | '.join(TABLES)} |")
    print("|---|" + "--:|" * len(TABLES))
    for as_list, kind in (False, "a NumPy array"), (True, "a list of bytes"):
        for model, title in ("crc32c", "CRC-32C"), ("modbus", "Modbus"):
            cells = " | ".join(race_rows(model, as_list, *shape) for shape in TABLES.values())
            print(f"| {title}, {kind} | {cells} |")


if __name__ == "__main__":
    main()
