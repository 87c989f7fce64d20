"""x86_rows.py PROGRAM COMPILER: each CPU of x86_cpus.txt gets the row that is best for it.

PROGRAM is built from x86_rows.c. This prints what each can reach, and holds the figures of
docs/platforms.md to that.
"""
import re
import subprocess
import sys
from typing import NamedTuple

from x86_model import CRC32, CRC32C, ROOT, Timings, limit, reach

PROGRAM, COMPILER = sys.argv[1:]

# On these, 512-bit code lowers the clock, for the caller too. So it counts as missing.
HELD_TO_256_BITS = ("Skylake-SP", "Cascade Lake", "Ice Lake-SP", "Tiger Lake")
SMALL_INTEL_CORES = ("Silvermont", "Goldmont", "Goldmont Plus", "Tremont", "N100",
                     "Knights Landing")

# Models that no table has: a known CPU's words under another vendor or signature.
LATER = [("Turin", "AuthenticAMD", "b50f00"), ("Turin", "AuthenticAMD", "c00f00"),
         ("Zen 4", "AuthenticAMD", "af0ff0"), ("Zen 2", "AuthenticAMD", "8a0f00"),
         ("Arrow Lake", "GenuineIntel", "c06c0"), ("Arrow Lake", "GenuineIntel", "300f10"),
         ("Granite Rapids", "GenuineIntel", "400f10"), ("Granite Rapids", "GenuineIntel", "f06e0"),
         ("N100", "GenuineIntel", "f06d0"), ("Hygon Dhyana", "HygonGenuine", "900f21"),
         ("Zhaoxin KX-6000", "  Shanghai  ", "507b0"),
         ("N100", "Unheard-of!!", "b00f21"), ("Westmere", "GenuineIntel", "f61")]


class Cpu(NamedTuple):
    words: list[str]
    timings: Timings
    kernels: list[str]


def read_timings(name: str, words: str, times: list[str]) -> Timings:
    def by_width(widths: tuple[int, ...], times: list[str]) -> dict[int, float]:
        return {width: float(time) for width, time in zip(widths, times) if time != "-"}

    multiply = by_width((16, 32, 64), times[2:])
    shares_a_port = words.startswith("GenuineIntel") and name not in SMALL_INTEL_CORES
    return Timings(by_width((4, 8), times), multiply, by_width((16, 32, 64), times[5:]),
                   widest=32 if name in HELD_TO_256_BITS else 64,
                   carry=min(1, multiply.get(16, 1)) if shares_a_port else 0)


def read_cpus() -> dict[str, Cpu]:
    cpus = {}
    for line in (ROOT / "tests/dispatch/x86_cpus.txt").read_text().splitlines():
        if not line.startswith("#"):
            name, words, timings, kernels = (field.strip() for field in line.split("|"))
            rates = read_timings(name, words, timings.split())
            cpus[name] = Cpu(words.split(), rates, kernels.split())
    return cpus


def rows_for(words: list[str]) -> list[list[str]]:
    """The row that is chosen, and then every one that could run."""
    printed = subprocess.check_output([PROGRAM, *words], text=True)
    return [line.split() for line in printed.splitlines()]


def cells_for(name: str, cpu: Cpu) -> str:
    chosen, *usable = rows_for(cpu.words)
    assert chosen == cpu.kernels, f"{name} gets {chosen}"
    if name in HELD_TO_256_BITS:
        usable = [row for row in usable if not row[0].startswith("vpclmul512")]
    cells = []
    for group, crc in enumerate((CRC32C, CRC32)):
        speeds = {row[group]: reach(COMPILER, row[group], crc, cpu.timings) for row in usable}
        ours, allowed = speeds[chosen[group]], limit(crc, cpu.timings)
        for other, speed in speeds.items():
            # On CRC-32C a network gives up short inputs or those from memory, so it must lead well.
            margin = 1.25 if crc == CRC32C and other in ("slice4", "sse42_slow_crc") else 1
            assert speed <= ours * margin, f"{name} has better kernels for {crc}: {speeds}"
        assert ours <= allowed, f"{name} passes its limit"
        assert ours >= 0.85 * allowed or chosen[group] != "vpclmul512_zen5", f"{name}: {ours}"
        places = 1 if ours < 10 else 0
        cells.append(f"`{chosen[group]}` | {ours:.{places}f} of {allowed:.{places}f}")
    return " | ".join(cells)


def main() -> None:
    cpus = read_cpus()
    for name, vendor, signature in LATER:
        chosen = rows_for([vendor, signature, *cpus[name].words[2:]])[0]
        assert chosen == cpus[name].kernels, f"{vendor} {signature} gets {chosen}, unlike {name}"
    alike: dict[str, list[str]] = {}
    for name, cpu in cpus.items():
        alike.setdefault(cells_for(name, cpu), []).append(name)
    print("| CPU | CRC-32C's kernels | Reach | CRC-32's kernels | Reach |\n|---|---|--:|---|--:|")
    for cells, names in alike.items():
        print(f"| {', '.join(names)} | {cells} |")

    page = (ROOT / "docs/platforms.md").read_text()
    documented = re.findall(r"^\| (?:Intel|AMD|Zhaoxin).*? \| (.*?) \| .* \| (.*) \|$", page, re.M)
    assert documented, "docs/platforms.md has no figures"
    for name, figure in documented:
        modelled = cells_for(name, cpus[name]).split()[2]
        assert figure == modelled, f"docs/platforms.md has {figure} for {name}, not {modelled}"


if __name__ == "__main__":
    main()
