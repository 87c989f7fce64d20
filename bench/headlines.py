"""Prints the README's table of speeds, from each measured CPU's file in docs."""

import csv
from pathlib import Path

Race = dict[str, str]

CPUS = {"Zen 5": "zen5", "Zen 3": "zen3"}  # the newest first
CRCS = ("crc32c", "crc32", "crc64-nvme")
EITHER_WAY = ("chained", "independent")

# A title, the patterns of which the worst counts, and the size if they have several.
LINES = [
    ("1–256 B at random", ("random 1-256 chained", "random 1-256 independent"), None),
    ("20 B, over and over", EITHER_WAY, 20),
    ("512 B", EITHER_WAY, 512),
    ("8 KiB", EITHER_WAY, 8192),
    ("8 KiB, from memory", ("memory in sequence", "memory at random"), 8192),
    ("256 MiB, from memory", ("chained",), 256 << 20),
]


def races_of_best_backend(cpu: str) -> list[Race]:
    with (Path(__file__).parent.parent / f"docs/speed-{cpu}.tsv").open(newline="") as file:
        races = list(csv.DictReader(file, delimiter="\t"))
    return [race for race in races if race["backend"] == races[0]["backend"]]


def worst(races: list[Race]) -> str:
    return f"{min(float(race['ratio']) for race in races):.2f}" if races else "–"


def speed(races: list[Race]) -> str:
    slowest = max(races, key=lambda race: float(race["ns_per_call"]))
    return (f"{float(slowest['gb_per_s']):.0f} GB/s" if int(slowest["bytes"]) >= 1024
            else f"{float(slowest['ns_per_call']):.1f} ns")


def cell(races: list[Race], patterns: tuple[str, ...], size: int | None) -> str:
    by_crc = [[race for race in races if race["group"] == crc and race["pattern"] in patterns
               and size in (None, int(race["bytes"]))] for crc in CRCS]
    return ", ".join(map(worst, by_crc)) + (f" ({speed(by_crc[0])})" if by_crc[0] else "")


def main() -> None:
    measured = [races_of_best_backend(cpu) for cpu in CPUS.values()]
    print("| Input |", " | ".join(CPUS), "|")
    print("|---|" + "---|" * len(CPUS))
    for title, patterns, size in LINES:
        print(f"| {title} |", " | ".join(cell(races, patterns, size) for races in measured), "|")


if __name__ == "__main__":
    main()
