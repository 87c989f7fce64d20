"""Races single calls, and prints a table. Contenders take turns; each cell is its median round."""
import importlib
import platform
import random
import statistics
import timeit
from collections.abc import Callable

SIZES = 100, 16 * 1024, 1024 * 1024
ROUNDS = 201
ROUND_SECONDS = 0.001

# Our function, and the peer's module and function.
RACES = [
    ("crc32c", "crc32c", "crc32c"),
    ("crc32c", "google_crc32c", "value"),
    ("crc32c", "awscrt.checksums", "crc32c"),
    ("crc32", "zlib", "crc32"),
    ("crc32", "awscrt.checksums", "crc32"),
    ("crc64nvme", "awscrt.checksums", "crc64nvme"),
]


def timer_of(module: str, name: str, data: bytes) -> Callable[[], float]:
    """Gives a function that times a round, in nanoseconds a call."""
    function = getattr(importlib.import_module(module), name)
    timer = timeit.Timer("function(data)", globals={"function": function, "data": data})
    calls = max(1, int(ROUND_SECONDS * 20 / min(timer.repeat(5, 20))))
    return lambda: timer.timeit(calls) / calls * 1e9


def race(ours: str, module: str, theirs: str, size: int) -> str:
    data = random.Random(size).randbytes(size)
    time_ours, time_theirs = timer_of("hotloop", ours, data), timer_of(module, theirs, data)
    rounds = [(time_ours(), time_theirs()) for _ in range(ROUNDS)]
    ratio = statistics.median(their / our for our, their in rounds)
    our, their = (statistics.median(side) for side in zip(*rounds))
    figures = (f"{our:.0f} : {their:.0f} ns" if size < 1000
               else f"{size / our:.1f} : {size / their:.1f} GB/s")
    return f"**{ratio:.2f}** ({figures})" if ratio < 1 else f"{ratio:.2f} ({figures})"


def main() -> None:
    print(f"| Python {platform.python_version()} | Against | 100 B | 16 KiB | 1 MiB |")
    print("|---|---|--:|--:|--:|")
    for ours, module, theirs in RACES:
        cells = " | ".join(race(ours, module, theirs, size) for size in SIZES)
        print(f"| `{ours}` | `{module}` | {cells} |")


if __name__ == "__main__":
    main()
